/** Saves text or an image as a file, through the browser's downloads. */
export function download(name: string, contents: string | Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
