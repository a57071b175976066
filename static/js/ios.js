// Every browser on an iPhone or iPad is WebKit. An iPad calls itself a Mac.
const { userAgent, maxTouchPoints } = navigator;
export const onIos = /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
