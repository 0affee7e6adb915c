import { token } from "./tokens";
import { RETRY_MS } from "./ui/hooks";

/**
 * Follows one of the server's streams of changes, and returns a way to stop. `notice` gets each revision, or nothing
 * when something may have been missed.
 */
export function follow(path: string, notice: (revision?: number) => void): () => void {
  let stream: EventSource | undefined;
  let retry: number | undefined;
  const close = () => {
    clearTimeout(retry);
    stream?.close();
  };
  const open = () => {
    close();
    stream = new EventSource(`/api/${path}/changes?token=${token()}`);
    stream.onmessage = ({ data }) => notice(Number(data));
    // A browser gives up for good on an answer such as a tunnel's 502, so the retrying is done here.
    stream.onerror = () => {
      close();
      retry = setTimeout(open, RETRY_MS);
      notice();
    };
  };
  // A phone that wakes may hold a stream that died without a word.
  const wake = () => document.visibilityState === "visible" && open();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", open);
  open();
  return () => {
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", open);
    close();
  };
}
