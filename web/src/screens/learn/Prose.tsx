/** Text in which a new word stands between asterisks, and is shown in bold. */
export function Prose({ text, ...props }: { text: string; class?: string }) {
  return (
    <p {...props}>{text.split("*").map((part, index) => (index % 2 ? <strong>{part}</strong> : part))}</p>
  );
}
