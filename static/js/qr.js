// A script of its own, which page/codes.js loads when a code is first drawn or read.
export { default as encode } from "qr";
export { default as decode } from "qr/decode.js";
