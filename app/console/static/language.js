// The console's own sentences. Each is whole, with its values named in braces.

/** Text, or a list of children if a value is an element. */
export function t(text, values = {}) {
  const pieces = text.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? values[piece] : piece));
  return pieces.some((piece) => piece instanceof Node) ? pieces : pieces.join("");
}

export const plural = (one, many, count, values) => t(count === 1 ? one : many, { count: count.toLocaleString("en"), ...values });
