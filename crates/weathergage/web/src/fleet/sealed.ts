import { asFailure, call, type Failure } from "../api";
import type { Request, Started } from "../protocol";
import { links, route } from "../route";

const SEALED = 423;

/** If the GM's request was refused because the battle is sealed, gives it to a copy and goes there. */
export async function goOnInACopy(battle: number, request: Request, failure?: Failure): Promise<Failure | undefined> {
  if (failure?.status !== SEALED || route.peek().screen !== "battle") return failure;
  try {
    location.hash = links.battle((await call<Started>(`battles/${battle}/copies`, request)).id);
    return undefined;
  } catch (error) {
    return asFailure(error);
  }
}
