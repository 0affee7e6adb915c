import { signal } from "@preact/signals";

export type Route =
  | { screen: "seat" }
  | { screen: "television" }
  | { screen: "harbor" }
  | { screen: "maker" }
  | { screen: "fleet" }
  | { screen: "shipyard" | "design" }
  | { screen: "rules" | "house-rules" }
  | { screen: "battle" | "print"; id: number };

export const links = {
  harbor: "#/",
  maker: "#/make",
  fleet: "#/fleet",
  shipyard: "#/shipyard",
  design: "#/shipyard/design",
  rules: "#/rules",
  houseRules: "#/house-rules",
  seat: "#/seat",
  television: "#/tv",
  battle: (id: number) => `#/battles/${id}`,
  print: (id: number) => `#/battles/${id}/print`,
};

function parse(hash: string): Route {
  const battle = /^#\/battles\/(\d+)(\/print)?$/.exec(hash);
  if (battle) return { screen: battle[2] ? "print" : "battle", id: Number(battle[1]) };
  if (hash === links.fleet) return { screen: "fleet" };
  if (hash === links.maker) return { screen: "maker" };
  if (hash === links.shipyard) return { screen: "shipyard" };
  if (hash === links.design) return { screen: "design" };
  if (hash === links.rules) return { screen: "rules" };
  if (hash === links.houseRules) return { screen: "house-rules" };
  if (hash === links.seat) return { screen: "seat" };
  if (hash === links.television) return { screen: "television" };
  return { screen: "harbor" };
}

export const route = signal(parse(location.hash));

addEventListener("hashchange", () => {
  route.value = parse(location.hash);
});
