% Directed graphs without weights. A graph is a list of Vertex-Neighbours, sorted
% by vertex, where Neighbours is an ordered set: [a-[b, c], b-[c], c-[]].
:- module(ugraphs,
          [ vertices_edges_to_ugraph/3, vertices/2, edges/2, neighbours/3, neighbors/3,
            add_vertices/3, del_vertices/3, add_edges/3, del_edges/3,
            transpose_ugraph/2, complement/2, compose/3, ugraph_union/3,
            reachable/3, transitive_closure/2, top_sort/2, top_sort/3, connect_ugraph/3
          ]).

%! vertices_edges_to_ugraph(+Vertices, +Edges, -Graph)
%  Graph has the From-To Edges, their ends, and any other Vertices.
%  ?- vertices_edges_to_ugraph([z], [a-b, a-c], G).
%  G = [a-[b, c], b-[], c-[], z-[]].
vertices_edges_to_ugraph(Vertices, Edges, Graph) :-
    sort(Edges, SortedEdges),
    pairs_keys_values(SortedEdges, Froms, Tos),
    append([Vertices, Froms, Tos], Mentioned),
    sort(Mentioned, AllVertices),
    group_pairs_by_key(SortedEdges, Groups),
    fill_in(AllVertices, Groups, Graph).

% Groups lacks the vertices that have no neighbours.
fill_in([], _, []).
fill_in([Vertex|Vertices], Groups, [Vertex-Neighbours|Graph]) :-
    (   Groups = [From-Tos|Later],
        From == Vertex
    ->  Neighbours = Tos,
        fill_in(Vertices, Later, Graph)
    ;   Neighbours = [],
        fill_in(Vertices, Groups, Graph)
    ).

%! vertices(+Graph, -Vertices)
%  Vertices is the ordered set of the vertices of Graph.
%  ?- vertices([a-[b], b-[]], Vs).
%  Vs = [a, b].
vertices(Graph, Vertices) :-
    pairs_keys(Graph, Vertices).

%! edges(+Graph, -Edges)
%  Edges is the ordered set of the From-To edges of Graph.
%  ?- edges([a-[b, c], b-[], c-[]], Es).
%  Es = [a-b, a-c].
edges([], []).
edges([From-Tos|Graph], Edges) :-
    edges_from(Tos, From, Edges, Later),
    edges(Graph, Later).

edges_from([], _, Tail, Tail).
edges_from([To|Tos], From, [From-To|Edges], Tail) :-
    edges_from(Tos, From, Edges, Tail).

%! neighbours(+Vertex, +Graph, -Neighbours)
%! neighbors(+Vertex, +Graph, -Neighbours)
%  Neighbours has the ends of the edges that leave Vertex.
%  ?- neighbours(a, [a-[b], b-[]], Ns).
%  Ns = [b].
neighbours(Vertex, [From-Tos|Graph], Neighbours) :-
    (   From == Vertex
    ->  Neighbours = Tos
    ;   neighbours(Vertex, Graph, Neighbours)
    ).

neighbors(Vertex, Graph, Neighbours) :-
    neighbours(Vertex, Graph, Neighbours).

%! ugraph_union(+Graph1, +Graph2, -Union)
%  Union has the vertices and edges of both graphs.
%  ?- ugraph_union([a-[b], b-[]], [a-[c], c-[]], G).
%  G = [a-[b, c], b-[], c-[]].
ugraph_union(Graph1, Graph2, Union) :-
    (   Graph1 = [Vertex1-Tos1|Rest1],
        Graph2 = [Vertex2-Tos2|Rest2]
    ->  (   Vertex1 @< Vertex2
        ->  Union = [Vertex1-Tos1|Rest],
            ugraph_union(Rest1, Graph2, Rest)
        ;   Vertex1 @> Vertex2
        ->  Union = [Vertex2-Tos2|Rest],
            ugraph_union(Graph1, Rest2, Rest)
        ;   Union = [Vertex1-Tos|Rest],
            ord_union(Tos1, Tos2, Tos),
            ugraph_union(Rest1, Rest2, Rest)
        )
    ;   Graph1 == []
    ->  Union = Graph2
    ;   Graph2 == [],
        Union = Graph1
    ).

%! add_vertices(+Graph, +Vertices, -Larger)
%  Larger is Graph with Vertices.
%  ?- add_vertices([b-[]], [a], G).
%  G = [a-[], b-[]].
add_vertices(Graph, Vertices, Larger) :-
    vertices_edges_to_ugraph(Vertices, [], Added),
    ugraph_union(Graph, Added, Larger).

%! add_edges(+Graph, +Edges, -Larger)
%  Larger is Graph with the From-To Edges and their ends.
%  ?- add_edges([a-[]], [a-b], G).
%  G = [a-[b], b-[]].
add_edges(Graph, Edges, Larger) :-
    vertices_edges_to_ugraph([], Edges, Added),
    ugraph_union(Graph, Added, Larger).

%! del_vertices(+Graph, +Vertices, -Smaller)
%  Smaller is Graph without Vertices and the edges that touch them.
%  ?- del_vertices([a-[b], b-[]], [b], G).
%  G = [a-[]].
del_vertices(Graph, Vertices, Smaller) :-
    vertices_edges_to_ugraph(Vertices, [], Isolated),
    ord_list_to_assoc(Isolated, Unwanted),
    convlist(without_vertices(Unwanted), Graph, Smaller).

without_vertices(Unwanted, Vertex-Tos, Vertex-Kept) :-
    \+ is_key(Unwanted, Vertex),
    exclude(is_key(Unwanted), Tos, Kept).

is_key(Assoc, Key) :-
    get_assoc(Key, Assoc, _).

%! del_edges(+Graph, +Edges, -Smaller)
%  Smaller is Graph without the From-To Edges. It keeps every vertex.
%  ?- del_edges([a-[b], b-[]], [a-b], G).
%  G = [a-[], b-[]].
del_edges(Graph, Edges, Smaller) :-
    sort(Edges, Unwanted),
    edges(Graph, Present),
    ord_subtract(Present, Unwanted, Kept),
    with_edges(Graph, Kept, Smaller).

% Changed has the vertices of Graph, but other Edges.
with_edges(Graph, Edges, Changed) :-
    vertices(Graph, Vertices),
    vertices_edges_to_ugraph(Vertices, Edges, Changed).

%! transpose_ugraph(+Graph, -Transposed)
%  Transposed is Graph with every edge turned round.
%  ?- transpose_ugraph([a-[b], b-[]], G).
%  G = [a-[], b-[a]].
transpose_ugraph(Graph, Transposed) :-
    edges(Graph, Edges),
    transpose_pairs(Edges, Reversed),
    with_edges(Graph, Reversed, Transposed).

%! complement(+Graph, -Complement)
%  Complement joins just the pairs of different vertices that Graph does not.
%  ?- complement([a-[b], b-[], c-[]], G).
%  G = [a-[c], b-[a, c], c-[a, b]].
complement(Graph, Complement) :-
    vertices(Graph, Vertices),
    maplist(non_neighbours(Vertices), Graph, Complement).

non_neighbours(Vertices, Vertex-Tos, Vertex-Others) :-
    ord_add_element(Tos, Vertex, Excluded),
    ord_subtract(Vertices, Excluded, Others).

%! compose(+Graph1, +Graph2, -Composed)
%  An edge of Composed is an edge of Graph1 followed by an edge of Graph2.
%  ?- compose([a-[b], b-[]], [b-[c], c-[]], G).
%  G = [a-[c], b-[], c-[]].
compose(Graph1, Graph2, Composed) :-
    ord_list_to_assoc(Graph2, Index),
    maplist(two_steps(Index), Graph1, Joined),
    vertices(Graph2, Vertices),
    add_vertices(Joined, Vertices, Composed).

two_steps(Index, Vertex-Middles, Vertex-Ends) :-
    convlist(look_up(Index), Middles, Sets),
    ord_union(Sets, Ends).

look_up(Assoc, Key, Value) :-
    get_assoc(Key, Assoc, Value).

%! reachable(+Vertex, +Graph, -Reached)
%  Reached is the ordered set of Vertex and all that a path from it can reach.
%  ?- reachable(b, [a-[b], b-[c], c-[]], Vs).
%  Vs = [b, c].
reachable(Vertex, Graph, Reached) :-
    number_vertices(Graph, Numbers, Nodes),
    get_assoc(Vertex, Numbers, Start),
    reached_from([Start], Nodes, Reached).

% Argument N of Nodes is node(Vertex, Mark, Successors) for the Nth vertex.
% Successors are such numbers too, so following an edge takes constant time.
number_vertices(Graph, Numbers, Nodes) :-
    foldl(number_vertex, Graph, Pairs, 1, _),
    ord_list_to_assoc(Pairs, Numbers),
    maplist(new_node(Numbers), Graph, List),
    Nodes =.. [nodes|List].

number_vertex(Vertex-_, Vertex-N, N, Next) :-
    Next is N + 1.

new_node(Numbers, Vertex-Tos, node(Vertex, _, Successors)) :-
    maplist(look_up(Numbers), Tos, Successors).

reached_from(Starts, Nodes, Reached) :-
    findall(Visited, visit(Starts, Nodes, Visited, []), [Found]),   % undoes the marks
    sort(Found, InOrder),
    maplist(vertex_at(Nodes), InOrder, Reached).

vertex_at(Nodes, N, Vertex) :-
    arg(N, Nodes, node(Vertex, _, _)).

% A depth-first search that binds the Mark of each node it has seen.
visit([], _, Visited, Visited).
visit([N|Ns], Nodes, Visited, Tail) :-
    arg(N, Nodes, node(_, Mark, Successors)),
    (   Mark == seen
    ->  Later = Visited
    ;   Mark = seen,
        Visited = [N|Below],
        visit(Successors, Nodes, Below, Later)
    ),
    visit(Ns, Nodes, Later, Tail).

%! transitive_closure(+Graph, -Closure)
%  Closure has an edge wherever Graph has a path of one or more edges.
%  ?- transitive_closure([a-[b], b-[c], c-[]], G).
%  G = [a-[b, c], b-[c], c-[]].
transitive_closure(Graph, Closure) :-
    number_vertices(Graph, _, Nodes),
    Nodes =.. [_|List],
    maplist(descendants(Nodes), List, Closure).

descendants(Nodes, node(Vertex, _, Successors), Vertex-Reached) :-
    reached_from(Successors, Nodes, Reached).

%! top_sort(+Graph, -Sorted)
%  Sorted has the vertices so that every edge leads forward. Fails if Graph has
%  a cycle.
%  ?- top_sort([a-[], b-[c], c-[a]], Vs).
%  Vs = [b, c, a].
top_sort(Graph, Sorted) :-
    number_vertices(Graph, _, Nodes),
    Nodes =.. [_|List],
    transpose_ugraph(Graph, Incoming),
    maplist(count_incoming, Incoming, List),
    include(is_ready, List, Ready),
    release(Ready, Nodes, Order),
    same_length(Graph, Order),
    Sorted = Order.

%! top_sort(+Graph, -Sorted, ?Tail)
%  As top_sort/2, with Tail after the vertices.
%  ?- top_sort([a-[b], b-[]], Vs, [end]).
%  Vs = [a, b, end].
top_sort(Graph, Sorted, Tail) :-
    top_sort(Graph, Vertices),
    append(Vertices, Tail, Sorted).

% Here a node's Mark counts the edges that still lead to it.
count_incoming(_-Froms, node(_, waiting(Count), _)) :-
    length(Froms, Count).

is_ready(node(_, waiting(0), _)).

release([], _, []).
release([node(Vertex, _, Successors)|Ready0], Nodes, [Vertex|Order]) :-
    foldl(drop_edge(Nodes), Successors, Ready0, Ready),
    release(Ready, Nodes, Order).

drop_edge(Nodes, N, Ready0, Ready) :-
    arg(N, Nodes, Node),
    Node = node(_, Mark, _),
    Mark = waiting(Count0),
    Count is Count0 - 1,
    setarg(1, Mark, Count),
    (   Count =:= 0
    ->  Ready = [Node|Ready0]
    ;   Ready = Ready0
    ).

%! connect_ugraph(+Graph, -Start, -Connected)
%  Connected is Graph with a new first vertex, Start, joined to all the others.
%  ?- connect_ugraph([1-[], 2-[]], Start, G).
%  Start = 0,
%  G = [0-[1, 2], 1-[], 2-[]].
connect_ugraph([], 0, []).
connect_ugraph([First-Tos|Graph], Start, [Start-Vertices, First-Tos|Graph]) :-
    vertices([First-Tos|Graph], Vertices),
    (   number(First)
    ->  Start is First - 1
    ;   Start = 0
    ).
