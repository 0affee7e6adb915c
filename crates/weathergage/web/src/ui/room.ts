/** Whether panels stand beside the sea, as the style sheets have it, and not under it. */
export const isRoomy = () => matchMedia("(min-width: 900px)").matches;
