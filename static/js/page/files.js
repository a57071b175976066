// Text on its way in and out: files, the share sheet and the clipboard. See session/files.py.

export async function readFile(file, limit) {
  const { size } = file;
  if (size > limit) return { type: "Picked", size };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { type: "Reported", outcome: "not_read" };
  try {
    // The decoder drops a byte order mark.
    return { type: "Picked", size, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    return { type: "Reported", outcome: "not_utf8" };
  }
}

export function download({ text, name }) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Chrome shares only the types on a list of its own, which has text and CSV but not JSON.
function shareable({ text, name }) {
  const type = name.endsWith(".csv") ? "text/csv" : "text/plain";
  return { files: [new File([text], name.replace(/\.json$/, ".txt"), { type })] };
}

export const canShareFiles = Boolean(navigator.canShare?.(shareable({ text: "a", name: "a.txt" })));
// False if the browser refuses. Closing the sheet rejects too, and is no fault.
export const share = (data) => navigator.share(data).then(() => true, ({ name }) => name === "AbortError");
export const shareFile = (file) => share(shareable(file));

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain HTTP has no clipboard API, and a chat app's browser may refuse it.
    let copied = false;
    const fill = (event) => {
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
      copied = true;
    };
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied;
  }
}
