/** In the place of a step's button, with the reason that it cannot be taken. */
export function Unavailable({ name, why }: { name: string; why?: string | null }) {
  return (
    <p class="step unavailable">
      <strong>{name}</strong>
      <small>{why}</small>
    </p>
  );
}
