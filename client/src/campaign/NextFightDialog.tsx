import { spentPools } from "@riposte/shared/campaign";
import { BOUNDS, type NextFight, type Problem, type Refills } from "@riposte/shared/protocol";
import { useState, type ReactElement } from "react";
import { navigate } from "wouter/use-browser-location";
import { callApi, posting, readReply } from "../connection/api.ts";
import { useCampaignLibrary } from "../connection/campaign-library.ts";
import { linkPath, type Credentials } from "../connection/saved-tokens.ts";
import { Button } from "../ui/Button.tsx";
import type { Closable } from "../ui/Dialogs.tsx";
import { Check } from "../ui/Field.tsx";
import { FormDialog } from "../ui/FormDialog.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Portrait } from "../ui/Portrait.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { Changes, everySpentPool, RefillChecks, toggled } from "./party-fields.tsx";
import { NOT_SHOWN, useReview } from "./useReview.ts";

interface NextFightProps extends Closable {
  after: string;
  ruleset: string;
  credentials: Credentials;
  prepared?: string;
}

export default function NextFightDialog(props: NextFightProps): ReactElement {
  const { after, ruleset, credentials, onClose } = props;
  const [reply, lookAgain] = useReview(after, credentials.token);
  const library = useCampaignLibrary()?.contents;
  const [name, setName] = useState("");
  const [prepared, setPrepared] = useState(props.prepared ?? "");
  const [map, setMap] = useState("");
  const [refills, setRefills] = useState<Refills>({});
  const [without, setWithout] = useState<string[]>([]);
  const review = reply?.ok ? reply.value : undefined;
  const party = review?.members.map(({ member }) => member) ?? [];

  async function open(): Promise<Problem | undefined> {
    if (!review) return NOT_SHOWN;
    const request: NextFight = {
      seen: review.seen,
      name: name.trim() || undefined,
      prepared: prepared || undefined,
      map: map || undefined,
      refills,
      without,
    };
    const next = await readReply<{ id: string }>(
      callApi(`/encounters/${after}/next`, posting(request), credentials.token),
    );
    if (!next.ok) {
      lookAgain();
      return next.problem;
    }
    // The fight's own notice may have led there first, and the token would then stay in the address bar.
    const { id } = next.value;
    if (location.pathname !== `/e/${id}`) navigate(linkPath(id, credentials), { replace: true });
    return undefined;
  }

  const pick = (
    label: string,
    kept: readonly { name: string; ruleset: string }[] = [],
    value: string,
    onChange: (name: string) => void,
  ): ReactElement | false => {
    const names = kept.filter((item) => item.ruleset === ruleset).map((item) => item.name);
    const choices = [{ id: "", label: "None" }, ...names.map((id) => ({ id, label: id }))];
    return names.length > 0 && <Select {...{ label, value, choices, onChange }} />;
  };

  return (
    <FormDialog title="Next fight" verb="Open the next fight" onSubmit={open} onClose={onClose}>
      <p className="muted">
        Everyone here goes on to it, and keeps their link. Wounds, rules and settings are carried
        over. Conditions are not.
      </p>
      {reply?.ok === false && <Notice tone="bad">{reply.problem.message}</Notice>}
      {review?.writtenBack && (
        <Notice>The party was written back before, and comes as it is now.</Notice>
      )}
      {review?.members.length === 0 && (
        <Notice tone="brass">There is no party yet: no character here is for a player.</Notice>
      )}
      {review?.members.map(({ member, changes }) => (
        <div
          key={member.id}
          role="group"
          aria-label={member.recruit.name}
          className="card stack tight"
        >
          <Check
            label={
              <>
                <Portrait src={member.recruit.portrait} /> <b>{member.recruit.name}</b>
              </>
            }
            hint={without.includes(member.id) && "Sits this fight out, and stays in the party."}
            checked={!without.includes(member.id)}
            onChange={(comes) => setWithout(toggled(without, member.id, !comes))}
          />
          <Changes changes={changes} />
          <RefillChecks member={member} refills={refills} onChange={setRefills} />
        </div>
      ))}
      {party.some((member) => spentPools(member).length > 0) && (
        <Button icon="moon" onClick={() => setRefills(everySpentPool(party))}>
          Refill everything
        </Button>
      )}
      {pick("Prepared encounter", library?.encounters, prepared, setPrepared)}
      {pick("Map", library?.maps, map, setMap)}
      <TextField
        label="Name of the fight"
        placeholder={prepared || review?.nextName}
        maxLength={BOUNDS.nameLength}
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}
