// A file's bytes and the editor's text. A file is read as the command line reads it,
// by its byte order mark or its encoding/1 directive, and is saved as it came.

/** What the editor's text does not show of a file. */
export interface Form {
  /** The encoding that its byte order mark gave, if it had one. */
  marked?: string;
  /** How its lines end; one for each line, if they differ. */
  endings: string[];
}

export interface Work {
  name: string;
  text: string;
  form?: Form;
}

export const mostBytes = 4 << 20;

const marks = { "utf-8": "\xef\xbb\xbf", "utf-16le": "\xff\xfe", "utf-16be": "\xfe\xff" };

/** The web takes Latin-1 to mean Windows' superset, so it is handled apart. */
const latin1 = "iso-8859-1";

export function asLatin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

function declaredEncoding(text: string) {
  const name = text.match(/^[ \t]*:-\s*encoding\(\s*'?([\w-]+)'?\s*\)/m)?.[1]?.toLowerCase() ?? "utf8";
  if (/^(utf.*|unicode_.e|text|default)$/.test(name)) return "utf-8";
  if (/^(iso_latin_1|octet|ascii|latin1|iso.8859.1)$/.test(name)) return latin1;
  return name.replaceAll("_", "-");
}

function decoderOf(encoding: string): (bytes: Uint8Array) => string {
  if (encoding === latin1) return asLatin1;
  try {
    const decoder = new TextDecoder(encoding);
    return (bytes) => decoder.decode(bytes);
  } catch {
    throw new Error(`this browser does not know the encoding ${encoding}`);
  }
}

/** A browser encodes only UTF-8, so an older encoding is learnt from its decoder. */
function codesOf(encoding: string) {
  const decode = decoderOf(encoding);
  const codes = new Map<string, number[]>();
  for (let first = 0; first < 256; first++) {
    const alone = decode(Uint8Array.of(first));
    const sequences = alone === "\ufffd" ? Array.from({ length: 256 }, (_, second) => [first, second]) : [[first]];
    for (const sequence of sequences) {
      const character = decode(Uint8Array.from(sequence));
      if (!codes.has(character) && character !== "\ufffd") codes.set(character, sequence);
    }
  }
  return codes;
}

function encode(text: string, encoding: string) {
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  if (encoding.startsWith("utf-16")) {
    const units = new DataView(new ArrayBuffer(2 * text.length));
    for (let i = 0; i < text.length; i++) units.setUint16(2 * i, text.charCodeAt(i), encoding === "utf-16le");
    return new Uint8Array(units.buffer);
  }
  const codes = codesOf(encoding);
  const foreign = [...text].find((character) => !codes.has(character));
  if (foreign) throw new Error(`${encoding} has no ${foreign}. Remove the line :- encoding, and it is saved as UTF-8`);
  return Uint8Array.from([...text].flatMap((character) => codes.get(character) ?? []));
}

/** Throws an error whose message gives the cause. */
export async function readFile(file: File): Promise<Work> {
  if (file.size > mostBytes) throw new Error(`it is larger than ${mostBytes >> 20} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  const raw = asLatin1(bytes);
  const marked = Object.entries(marks).find(([, mark]) => raw.startsWith(mark))?.[0];
  const encoding = marked ?? declaredEncoding(raw);
  const lines = decoderOf(encoding)(bytes).split(/(\r\n|\r|\n)/);
  const texts = lines.filter((_, i) => i % 2 === 0);
  const endings = lines.filter((_, i) => i % 2 === 1);
  const garbled = texts.findIndex((text) => text.includes("\ufffd"));
  if (garbled >= 0 && asLatin1(encode(`${marked ? "\ufeff" : ""}${lines.join("")}`, encoding)) !== raw) {
    const advice = "Save it as UTF-8, or start it with a line such as :- encoding(iso_latin_1)";
    throw new Error(`line ${garbled + 1} is not ${encoding.toUpperCase()}. ${advice}`);
  }
  const form = { marked, endings: new Set(endings).size > 1 ? endings : endings.slice(0, 1) };
  return { name: file.name, text: texts.join("\n"), form };
}

/** Throws as readFile does. */
export function fileOf({ text, form: { marked, endings } = { endings: [] } }: Work): Blob {
  const hasSameLines = text.split("\n").length === endings.length + 1;
  let line = 0;
  const whole = (marked ? "\ufeff" : "") + text.replaceAll("\n", () => endings[hasSameLines ? line++ : 0] ?? "\n");
  return new Blob([encode(whole, marked ?? declaredEncoding(text))], { type: "application/octet-stream" });
}
