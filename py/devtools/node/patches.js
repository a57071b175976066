// Our changes to Pyodide's scripts. A build fails unless each finds its one place.
const PATCHES = {
  "pyodide.asm.mjs": [
    // Pyodide makes a shared buffer to sleep on, which a page's main thread may not do. Chrome
    // notes where that happened, and parses the whole megabyte again to find the line.
    {
      purpose: "drops the shared buffer",
      place: /new WebAssembly\.Memory\(\{shared:!0,initial:1,maximum:1\}\)\.buffer/g,
      text: "new ArrayBuffer(4)",
    },
    // Pyodide has two small modules that use WebAssembly GC, each with a fallback in JavaScript.
    // WebKit on iOS 18 accepts such modules and then crashes the tab (WebKit bug 293113).
    // Pyodide itself kept iOS on the fallbacks until 314.0.7.
    {
      purpose: "keeps iOS off the WebAssembly GC trampoline",
      place: /function getPyEMTrampolinePtr\(\)\{/g,
      text: "$&if(ashneonBoot.onIos)return 0;",
    },
  ],
  "pyodide.mjs": [
    {
      purpose: "keeps iOS off the WebAssembly GC error marker",
      place: /try\{let \w+=await WebAssembly\.compile\(/g,
      text: "if(ashneonBoot.onIos)return;$&",
    },
  ],
};

export function patched(file, source) {
  for (const { purpose, place, text } of PATCHES[file]) {
    if (source.match(place)?.length !== 1) {
      throw new Error(`${file} has changed: mend the patch in patches.js that ${purpose}.`);
    }
    source = source.replace(place, text);
  }
  return source;
}
