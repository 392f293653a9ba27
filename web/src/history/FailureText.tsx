import { useWords } from "./words";

export function FailureText({ message, detail }: { message: string; detail: string }) {
  const w = useWords();
  if (!message && !detail) return <p className="muted">{w("noMessage")}</p>;
  return (
    <>
      {message && <p className="mono message">{message}</p>}
      {detail && detail !== message && (
        <pre className="trace" tabIndex={0}>
          {detail}
        </pre>
      )}
    </>
  );
}
