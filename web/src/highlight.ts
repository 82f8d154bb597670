// Colours Prolog by its tokens alone, so that it copes with any half-typed text.

import { HighlightStyle, StreamLanguage, type StringStream, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

interface State {
  inComment: boolean;
  /** The quote that the last line left open with a backslash. */
  quote: string;
  place: "start" | "clause";
}

const number =
  /^(0'(\\(x[\da-f]+\\?|\d+\\?|.)|''|.)|0x[\da-f]+|0o[0-7]+|0b[01]+|\d+'[\da-z]+|\d+r\d+|\d+(_\d+)*(\.\d+)?(e[+-]?\d+)?)/iu;

function comment(stream: StringStream, state: State) {
  state.inComment = !stream.match(/^.*?\*\//);
  if (state.inComment) stream.skipToEnd();
  return "comment";
}

function quoted(stream: StringStream, state: State) {
  while (!stream.eol()) {
    if (stream.match(/^\\$/)) return "string";
    if (!stream.match(/^\\(x[\da-f]+\\?|\d+\\?|.)/i) && stream.next() === state.quote) break;
  }
  state.quote = "";
  return "string";
}

function token(stream: StringStream, state: State): string | null {
  if (state.inComment || stream.match("/*")) return comment(stream, state);
  if (state.quote) return quoted(stream, state);
  if (stream.eatSpace()) return null;
  if (stream.match(/^%.*/)) return "comment";
  if (stream.match(/^\.(?=\s|%|$)/)) {
    state.place = "start";
    return "keyword";
  }
  const isHead = state.place === "start";
  state.place = "clause";
  state.quote = stream.eat(/['"`]/) ?? "";
  if (state.quote) return quoted(stream, state);
  if (stream.match(number)) return "number";
  if (stream.match(/^[\p{Lu}_][\p{L}\p{M}\p{N}_]*/u)) return "variableName";
  if (stream.match(/^(is|mod|rem|dynamic|discontiguous|table)(?=\s)/)) return "operator";
  if (stream.match(/^\p{L}[\p{L}\p{M}\p{N}_]*/u)) return isHead ? "labelName" : null;
  if (stream.match(/^[-+*/\\^<>=~:.?@#$&]+|^[!;|]/)) {
    return [":-", "?-", "-->", "->", "*->", "\\+", "!", ";"].includes(stream.current()) ? "keyword" : "operator";
  }
  stream.next();
  return null;
}

export const prologSyntax = [
  StreamLanguage.define<State>({
    name: "prolog",
    startState: () => ({ inComment: false, quote: "", place: "start" }),
    token,
    languageData: { commentTokens: { line: "%" } },
  }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: "comment" },
      { tag: tags.string, class: "quoted" },
      { tag: tags.number, class: "number" },
      { tag: tags.variableName, class: "variable" },
      { tag: tags.labelName, class: "head" },
      { tag: [tags.keyword, tags.operator], class: "operator" },
    ]),
  ),
];
