// A snapshot as bytes: four numbers, Pyodide's own header, and the memory below and above the
// stack. The stack's 10 MB and the unused end of the memory are left out.
const NUMBERS = 16;

export function writeImage(pyodide) {
  const emscripten = pyodide._module;
  const whole = pyodide.makeMemorySnapshot();
  const header = whole.length - emscripten.HEAPU8.length;
  const [below, above] = [emscripten._emscripten_stack_get_end(), emscripten._emscripten_stack_get_base()];
  const numbers = Uint32Array.of(header, below, above, emscripten.HEAPU8.length);
  return new Blob([numbers, whole.subarray(0, header + below), whole.subarray(header + above, header + emscripten._sbrk(0))]);
}

export function readImage(buffer) {
  const [header, below, above, size] = new Uint32Array(buffer, 0, NUMBERS / 4);
  const bytes = new Uint8Array(buffer, NUMBERS);
  return {
    header: bytes.slice(0, header),
    fill(emscripten) {
      emscripten.growMemory(size);
      emscripten.HEAPU8.set(bytes.subarray(header, header + below));
      emscripten.HEAPU8.set(bytes.subarray(header + below), above);
      structuredClone(buffer, { transfer: [buffer] }); // frees it, whoever still refers to it
    },
  };
}
