// Takes out of Pyodide's WebAssembly what the app cannot reach.

function reader(bytes) {
  let at = 0;
  return {
    more: () => at < bytes.length,
    take: (length) => bytes.subarray(at, (at += length)),
    number() {
      let value = 0;
      for (let shift = 0, byte = 0x80; byte & 0x80; shift += 7) value += ((byte = bytes[at++]) & 0x7f) * 2 ** shift;
      return value;
    },
  };
}

const number = (value) => (value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...number(value >>> 7)]);
const sized = (bytes) => Buffer.concat([Buffer.from(number(bytes.length)), bytes]);

function withSection(wasm, wanted, change) {
  const file = reader(wasm);
  const parts = [file.take(8)];
  while (file.more()) {
    const id = file.take(1);
    const section = file.take(file.number());
    parts.push(id, sized(id[0] === wanted ? change(section) : section));
  }
  return Buffer.concat(parts);
}

const EXPORTS = 7;
const DATA = 11;

export function withExports(wasm, names) {
  return withSection(wasm, EXPORTS, (section) => {
    const exports = reader(section);
    const kept = [];
    for (let count = exports.number(); count--; ) {
      const name = exports.take(exports.number());
      const entry = [sized(name), exports.take(1), Buffer.from(number(exports.number()))];
      if (names.has(name.toString())) kept.push(Buffer.concat(entry));
    }
    return Buffer.concat([Buffer.from(number(kept.length)), ...kept]);
  });
}

// Zeroes these [start, end) ranges of the initial memory, which then compress to nothing.
export function withZeros(wasm, ranges) {
  return withSection(wasm, DATA, (original) => {
    const section = Buffer.from(original);
    const segments = reader(section);
    for (let count = segments.number(); count--; ) {
      const [kind, opcode] = segments.take(2);
      const address = segments.number();
      if (`${[kind, opcode, ...segments.take(1)]}` !== "0,65,11") {
        throw new Error("Pyodide's data is no longer at fixed addresses: mend withZeros in wasm.js.");
      }
      const data = segments.take(segments.number());
      for (const [start, end] of ranges) {
        if (end > address) data.subarray(Math.max(0, start - address), end - address).fill(0);
      }
    }
    return section;
  });
}
