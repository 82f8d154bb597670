// The bundled programs, each with queries worth trying.

import family from "../../programs/family.pl";
import jump from "../../programs/jump.pl";
import leq from "../../programs/leq.pl";
import money from "../../programs/money.pl";
import paths from "../../programs/paths.pl";
import queens from "../../programs/queens.pl";
import sudoku from "../../programs/sudoku.pl";

export const examples = [
  {
    name: "family.pl",
    text: family,
    queries: ["grandparent(Who, hana).", "ancestor(cleo, Who).", "mother(ben, dan)."],
  },
  { name: "jump.pl", text: jump, queries: ["solve.", "first_board(Before), jump(Before, After)."] },
  { name: "queens.pl", text: queens, queries: ["template(Queens), solution(Queens).", "queens(4, Queens)."] },
  { name: "sudoku.pl", text: sudoku, queries: ["puzzle(easy, _Rows), sudoku(_Rows), draw_sudoku(_Rows)."] },
  { name: "money.pl", text: money, queries: ["money(Sum).", "money_rules(Letters)."] },
  { name: "paths.pl", text: paths, queries: ["path(a, To).", "distance(a, e, Length)."] },
  { name: "leq.pl", text: leq, queries: ["leq(A, B), leq(B, C).", "leq(A, B), leq(B, C), leq(C, A)."] },
];
