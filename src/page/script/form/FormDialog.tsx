// Any of the engine's forms: for the army, a formation, a unit or a line. The engine sends its fields,
// and writes the change, so that the price follows each tap.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { quick } from "../engine/client";
import type { Done, Field, Form, Subject, Then } from "../engine/types";
import { useReply } from "../engine/useReply";
import { forEngine } from "../keeping/shelf";
import { hasChanged } from "../list/acting";
import { Dialog } from "../parts/Dialog";
import { Remarks } from "../parts/Remarks";
import { Words } from "../parts/Words";
import { FormField } from "./FormField";

const MS_OF_A_PAUSE = 100;

const THENS: Record<Then, string> = {
  duplicate: "Duplicate",
  up: "Up",
  down: "Down",
  delete: "Delete",
};

interface Props {
  subject: Subject;
  /** The list's. */
  text: string;
  /** The list has changed since, so the subject may be another. */
  isOutdated?: boolean;
  /** In place of the form's own. */
  title?: string;
  /** After a move up or down it `staysOpen`, for the next. */
  onDone: (done: Done, staysOpen: boolean) => void;
  onClose: () => void;
}

function Working({ form }: { form: Form }): JSX.Element {
  return (
    <div class="working">
      <table aria-label="The working">
        <tbody>
          {form.working.map(([item, points], index) => (
            <tr key={index}>
              <th scope="row">{item}</th>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {form.assumed && <p class="faint">Assumed, where its line does not say: {form.assumed}.</p>}
    </div>
  );
}

export function FormDialog(props: Props): JSX.Element {
  const { subject, text, isOutdated, onDone, onClose } = props;
  const [values, setValues] = useState<Record<string, string>>({});
  /** Why a button's own act was refused. */
  const [refused, setRefused] = useState<string | null>(null);
  const list = forEngine({ text });
  const given = (then: Then | null) => ({ list, filled: { subject, values, then } });
  const latest = useReply(quick, "form", given(null));
  const form = latest?.answer;
  const fault = (isOutdated && hasChanged()) || refused || form?.fault;

  // Once the player pauses, the list is priced as it would be saved.
  const saved = form?.done?.text;
  useEffect(() => {
    if (saved === undefined) return;
    const price = (): unknown => quick.ask("total", { list: forEngine({ text: saved }) });
    const timer = setTimeout(price, MS_OF_A_PAUSE);
    return () => clearTimeout(timer);
  }, [saved]);

  const isSaving = useRef(false);
  const save = async (then: Then | null): Promise<void> => {
    if (isSaving.current || isOutdated) return;
    isSaving.current = true;
    const isKnown = latest && !latest.isStale && !then;
    const { answer } = isKnown ? latest : await quick.ask("form", given(then));
    isSaving.current = false;
    if (!answer?.done) return setRefused(answer?.fault ?? null);
    const staysOpen = then === "up" || then === "down";
    if (staysOpen) setValues({});
    onDone(answer.done, staysOpen);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    void save(null);
  };
  const draw = (field: Field): JSX.Element => {
    const change = (value: string): void => {
      setRefused(null);
      setValues((old) => ({ ...old, [field.key]: value }));
    };
    const value = values[field.key] ?? field.value;
    return <FormField key={field.key} field={field} value={value} onChange={change} />;
  };
  const wordsFor = (then: Then): string =>
    then === "delete" && subject.kind === "line" ? "Leave it out" : THENS[then];

  const extras = form?.fields.filter((field) => field.is_extra) ?? [];
  const isNew = subject.kind === "new-unit" || subject.kind === "new-formation";
  return (
    <Dialog title={props.title ?? form?.title ?? "…"} isForm onClose={onClose}>
      {latest?.refusal && <Remarks remarks={latest.refusal.remarks} />}
      {form && (
        <form onSubmit={submit}>
          <div class="scrolled">
            {form.about && <p class="about">{form.about}</p>}
            {subject.kind === "line" && (
              <p class="faint">This starts from a guess, so check each field against your line.</p>
            )}
            {form.thens.length > 0 && (
              <div class="row filled thens">
                {form.thens.map((then) => (
                  <button key={then} type="button" onClick={() => save(then)}>
                    {wordsFor(then)}
                  </button>
                ))}
              </div>
            )}
            <div class="fields">{form.fields.filter((field) => !field.is_extra).map(draw)}</div>
            {form.working.length > 0 && <Working form={form} />}
            {extras.length > 0 && (
              <details>
                <summary>Notes, labels and more</summary>
                <div class="fields">{extras.map(draw)}</div>
              </details>
            )}
          </div>
          <div class="outcome">
            <div role="status" aria-label="Price" aria-busy={latest.isStale}>
              {fault ? (
                <p class="bad">
                  <Words text={fault} />
                </p>
              ) : (
                <>
                  {form.points !== null && (
                    <strong class="cost">
                      {form.points} {form.points === 1 ? "point" : "points"}{" "}
                    </strong>
                  )}
                  {form.total && <small>In all: {form.total}</small>}
                  {form.warnings.map((warning) => (
                    <small key={warning} class="warning">
                      <Words text={warning} />
                    </small>
                  ))}
                </>
              )}
            </div>
            <button type="submit" class="chief" disabled={isOutdated || !form.done}>
              {isNew ? "Add it" : "Save"}
            </button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
