import type { RulesInForce } from "../protocol";
import { Leaf } from "./Leaf";

export function RulesPage({ battle, summary }: { battle: string; summary: RulesInForce }) {
  const { rules, chapters, house_rules } = summary;
  return (
    <Leaf title={`${rules.name} (${rules.game})`} kind="The rules in force" footer={battle}>
      <div class="print-rules">
        {chapters.map(({ title, rules }) => (
          <section key={title}>
            <h3>{title}</h3>
            {rules.map(([name, gist]) => (
              <p key={name}>
                <b>{name}.</b> {gist}
              </p>
            ))}
          </section>
        ))}
        <section>
          <h3>House rules</h3>
          {house_rules.map(({ key, label, help, value, default: usual }) =>
            value === usual ? null : (
              <p key={key}>
                <b>
                  {label}: {value}
                </b>{" "}
                (usually {usual}). {help}
              </p>
            ),
          )}
          <p>
            <b>As usual.</b>{" "}
            {house_rules
              .filter((rule) => rule.value === rule.default)
              .map(({ label, value }) => `${label}: ${value}`)
              .join(" · ")}
          </p>
        </section>
      </div>
    </Leaf>
  );
}
