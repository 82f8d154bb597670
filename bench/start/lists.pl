% A first exercise sheet: about a hundred lines that lean on the list library.

student(ada, 1, [logic-78, algebra-64, programming-91]).
student(bo, 1, [logic-55, algebra-71, programming-48]).
student(cy, 2, [logic-83, databases-67, compilers-72]).
student(di, 2, [algebra-39, databases-58, compilers-61]).
student(ed, 3, [logic-94, compilers-88, semantics-79]).
student(flo, 3, [databases-45, semantics-52, programming-66]).

requires(databases, programming).
requires(compilers, programming).
requires(semantics, logic).
requires(semantics, compilers).

marks(Name, Marks) :-
    student(Name, _, Results),
    pairs_values(Results, Marks).

average(Name, Average) :-
    marks(Name, Marks),
    sum_list(Marks, Sum),
    length(Marks, Count),
    Average is Sum / Count.

grade(Mark, first) :- Mark >= 70, !.
grade(Mark, second) :- Mark >= 50, !.
grade(Mark, third) :- Mark >= 40, !.
grade(_, fail).

grades(Name, Grades) :-
    marks(Name, Marks),
    maplist(grade, Marks, Grades).

failed(_-Mark) :- grade(Mark, fail).

resits(Name, Courses) :-
    student(Name, _, Results),
    include(failed, Results, Failed),
    pairs_keys(Failed, Courses).

courses(Courses) :-
    findall(Course, (student(_, _, Results), member(Course-_, Results)), All),
    list_to_set(All, Courses).

class(Course, Names) :-
    findall(Name, (student(Name, _, Results), memberchk(Course-_, Results)), Names).

best(Course, Best) :-
    findall(Mark-Name, (student(Name, _, Results), member(Course-Mark, Results)), Pairs),
    max_member(_-Best, Pairs).

ranking(Names) :-
    findall(Average-Name, average(Name, Average), Pairs),
    keysort(Pairs, Rising),
    reverse(Rising, Falling),
    pairs_values(Falling, Names).

place(Name, Place) :-
    ranking(Names),
    nth1(Place, Names, Name).

shared_courses(A, B, Shared) :-
    student(A, _, ResultsA),
    student(B, _, ResultsB),
    A @< B,
    pairs_keys(ResultsA, CoursesA),
    pairs_keys(ResultsB, CoursesB),
    intersection(CoursesA, CoursesB, Shared).

prerequisites(Course, All) :-
    findall(Before, requires(Course, Before), Direct),
    maplist(prerequisites, Direct, Indirect),
    append([Direct|Indirect], Flat),
    sort(Flat, All).

valid_order([]).
valid_order([Course|Later]) :-
    prerequisites(Course, Needed),
    subtract(Needed, Later, Needed),
    valid_order(Later).

study_plan(Courses, Plan) :-
    permutation(Courses, Plan),
    valid_order(Plan).

main :-
    ranking(Names),
    last(Names, Last),
    place(ada, Place),
    grades(bo, Grades),
    resits(di, Resits),
    courses(Courses),
    maplist(best, Courses, Best),
    class(logic, Class),
    shared_courses(cy, ed, Shared),
    study_plan([semantics, compilers, logic, programming], Plan),
    print([Last, Place, Grades, Resits, Best, Class, Shared, Plan]),
    nl.
