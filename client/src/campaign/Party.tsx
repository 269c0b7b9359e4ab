import { spentPools } from "@riposte/shared/campaign";
import type { Member, Problem } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { posting } from "../connection/api.ts";
import { commandId } from "../connection/connection.ts";
import { Button } from "../ui/Button.tsx";
import { useShow, type Closable } from "../ui/Dialogs.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Portrait } from "../ui/Portrait.tsx";
import { useCampaign, useRemoval } from "./context.ts";
import { Changes, everySpentPool, RefillChecks } from "./party-fields.tsx";
import { NOT_SHOWN, useReview } from "./useReview.ts";

export function Party(): ReactElement {
  const { campaign, gm } = useCampaign();
  const show = useShow();
  const { party, current } = campaign;
  const away = !current.writtenBack && current.status !== "setup";
  const spent = party.some((member) => spentPools(member).length > 0);
  const title = gm ? "The party" : "Your characters";
  return (
    <section className="stack" aria-label={title}>
      <div className="labelled">
        <h2>{title}</h2>
        {gm && (
          <Button icon="moon" disabled={away || !spent} onClick={() => show(RestDialog, {})}>
            Rest
          </Button>
        )}
      </div>
      {away && (
        <Notice>
          <span className="grow">These numbers are from before {current.name}.</span>
          {gm && current.status === "ended" && (
            <Button small onClick={() => show(WriteBackDialog, {})}>
              Write the party back
            </Button>
          )}
        </Notice>
      )}
      {party.length === 0 ? (
        <p className="muted">
          {gm
            ? "Nobody yet. The party is the characters that players can take in a fight."
            : "None yet. You take one in a fight."}
        </p>
      ) : (
        <ul className="campaign-list card">
          {party.map((member) => (
            <MemberRow key={member.id} member={member} removable={gm && !away} />
          ))}
        </ul>
      )}
    </section>
  );
}

function MemberRow({ member, removable }: { member: Member; removable: boolean }): ReactElement {
  const { id, people } = useCampaign().campaign;
  const remove = useRemoval();
  const { name, abilities = [], portrait } = member.recruit;
  const player = people.find((person) => person.id === member.player);
  const pools = member.pools
    .filter(({ value, rested }) => value !== 0 || rested !== 0)
    .map(({ label, value, rested }) =>
      value === rested ? `${label} ${value}` : `${label} ${value} (rested: ${rested})`,
    );
  const consequence = "They leave the party, and come to no further fight. Past fights keep them.";
  return (
    <li className="row">
      <Portrait src={portrait} />
      <div className="grow">
        <b>{name}</b> <span className="muted">{player?.name ?? "no player"}</span>
        <p>{pools.join(" · ")}</p>
        <p className="muted small">{abilities.map((ability) => ability.name).join(", ")}</p>
      </div>
      {removable && (
        <Button
          tone="quiet"
          icon="trash"
          label={`Remove ${name} from the party`}
          onClick={() => remove(`/campaigns/${id}/party/${member.id}`, "Remove", name, consequence)}
        />
      )}
    </li>
  );
}

function RestDialog({ onClose }: Closable): ReactElement {
  const { campaign, change } = useCampaign();
  const [party] = useState(campaign.party.filter((member) => spentPools(member).length > 0));
  const [refills, setRefills] = useState(() => everySpentPool(party));
  const rest = (): Promise<Problem | undefined> =>
    change(`/campaigns/${campaign.id}/rest`, posting({ id: commandId(), refills }));
  return (
    <FormDialog title="Rest" verb="Refill these" onSubmit={rest} onClose={onClose}>
      {party.map((member) => (
        <fieldset key={member.id}>
          <legend>{member.recruit.name}</legend>
          <RefillChecks member={member} refills={refills} onChange={setRefills} />
        </fieldset>
      ))}
    </FormDialog>
  );
}

function WriteBackDialog({ onClose }: Closable): ReactElement {
  const { campaign, credentials, change } = useCampaign();
  const [reply, lookAgain] = useReview(campaign.current.id, credentials.token);
  async function writeBack(): Promise<Problem | undefined> {
    if (!reply?.ok) return reply?.problem ?? NOT_SHOWN;
    const refusal = await change(
      `/campaigns/${campaign.id}/party`,
      posting({ seen: reply.value.seen }),
    );
    if (refusal) lookAgain();
    return refusal;
  }
  return (
    <FormDialog
      title="Write the party back"
      verb="Write it back"
      onSubmit={writeBack}
      onClose={onClose}
    >
      <p className="muted">
        This is done once. Whatever happens in that fight afterwards stays there.
      </p>
      {reply?.ok &&
        reply.value.members.map(({ member, changes }) => (
          <div key={member.id}>
            <b>{member.recruit.name}</b>
            <Changes changes={changes} />
          </div>
        ))}
    </FormDialog>
  );
}
