% Paths, folders and copies, built on the predicates for single files.

:- module(filesex,
          [ directory_file_path/3, make_directory_path/1, copy_file/2,
            tmp_file_stream/3, chdir/1, cd/1, pwd/0, ls/0, ls/1
          ]).

%! directory_file_path(?Directory, ?File, ?Path)
%  Path is the name of File in Directory.
%  ?- directory_file_path(games, 'jump.pl', Path).
%  Path = 'games/jump.pl'.
directory_file_path(Directory, File, Path) :-
    (   nonvar(Directory), nonvar(File)
    ->  (   ( is_absolute_file_name(File) ; Directory == '.' )
        ->  Path = File
        ;   with_slash(Directory, Prefix),
            atom_concat(Prefix, File, Path)
        )
    ;   nonvar(Directory)
    ->  with_slash(Directory, Prefix),
        atom_concat(Prefix, File, Path)
    ;   file_directory_name(Path, Directory),
        file_base_name(Path, File)
    ).

with_slash(Directory, Prefix) :-
    (   sub_atom(Directory, _, 1, 0, /)
    ->  Prefix = Directory
    ;   atom_concat(Directory, /, Prefix)
    ).

%! make_directory_path(+Directory)
%  Makes Directory and those above it, as far as they do not exist.
%  ?- make_directory_path('games/pegs'), exists_directory(games).
%  true.
make_directory_path(Directory) :-
    (   exists_directory(Directory)
    ->  true
    ;   file_directory_name(Directory, Parent),
        (   Parent == Directory
        ->  true
        ;   make_directory_path(Parent)
        ),
        make_directory(Directory)
    ).

%! copy_file(+From, +To)
%  Copies the file From to the file To, or into the directory To.
%  ?- tell(pegs), write(peg), told, copy_file(pegs, spare), size_file(spare, N).
%  N = 3.
copy_file(From, To) :-
    (   exists_directory(To)
    ->  file_base_name(From, Name),
        directory_file_path(To, Name, Copy)
    ;   Copy = To
    ),
    (   same_file(From, Copy)
    ->  permission_error(copy, file, From)
    ;   setup_call_cleanup(open(From, read, In, [type(binary)]), copy_to(In, Copy), close(In))
    ).

copy_to(In, File) :-
    setup_call_cleanup(open(File, write, Out, [type(binary)]), copy_stream_data(In, Out), close(Out)).

%! tmp_file_stream(+Encoding, -File, -Stream)
%  Stream writes a new scratch File. Encoding is text, binary or a name such as utf8.
%  ?- \+ \+ (tmp_file_stream(text, File, S), close(S), delete_file(File)).
%  true.
tmp_file_stream(Encoding, File, Stream) :-
    tmp_file(scratch, File),
    (   Encoding == binary
    ->  open(File, write, Stream, [type(binary)])
    ;   open(File, write, Stream, [encoding(Encoding)])
    ).

%! chdir(+Directory)
%! cd(+Directory)
%  Makes Directory the working directory.
%  ?- make_directory(boards), cd(boards), exists_directory('../boards').
%  true.
chdir(Directory) :-
    working_directory(_, Directory).

cd(Directory) :-
    chdir(Directory).

%! pwd
%  Writes the name of the working directory.
%  ?- cd(/), pwd.
%  /
%  true.
pwd :-
    working_directory(Directory, Directory),
    writeln(Directory).

%! ls
%! ls(+Directory)
%  Writes the names in Directory, or in the working directory, one on each line.
%  ?- make_directory_path('games/pegs'), ls(games).
%  pegs
%  true.
ls :-
    ls('.').

ls(Directory) :-
    directory_files(Directory, Names),
    forall(( member(Name, Names), \+ sub_atom(Name, 0, 1, _, '.') ), writeln(Name)).
