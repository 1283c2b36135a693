import "./chat.css";

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ChatLine, Say } from "../../api/types";
import { rich, t } from "../../i18n";
import { playerName } from "../../i18n/names";
import { Icon, IconButton } from "../../ui";
import { type Chat, lineText } from "./useChat";

const MAX_LENGTH = 200;
const PHRASES = [
  "hello",
  "good_luck",
  "well_played",
  "thanks",
  "oops",
  "your_turn",
  "one_moment",
  "good_game",
] as const;

type Page = "lines" | "phrases" | "muting";

interface ChatPanelProps {
  chat: Chat;
  /** Resolves to whether the message was accepted. */
  onSend: (message: Say) => Promise<boolean>;
}

/** The phrases and the mute list replace the messages, so that the panel never grows. */
export function ChatPanel({ chat, onSend }: ChatPanelProps) {
  const [page, setPage] = useState<Page>("lines");
  const [draft, setDraft] = useState("");
  const phrasesButton = useRef<HTMLButtonElement>(null);
  const turnTo = (other: Page) => setPage(page === other ? "lines" : other);

  async function submit(event: Event) {
    event.preventDefault();
    const text = draft.trim();
    if (!text) return;
    setDraft("");
    setPage("lines");
    if (!(await onSend({ text }))) setDraft((newer) => newer || text);
  }

  function sendPhrase(phrase: (typeof PHRASES)[number]) {
    phrasesButton.current?.focus();
    setPage("lines");
    void onSend({ phrase });
  }

  return (
    <section class="chat" aria-label={t("table.chat")}>
      {page === "lines" && <Lines chat={chat} />}
      {page === "muting" && <MuteList chat={chat} />}
      {page === "phrases" && (
        <div class="chat-choices">
          {PHRASES.map((phrase) => (
            <button key={phrase} type="button" onClick={() => sendPhrase(phrase)}>
              {t(`table.phrase.${phrase}`)}
            </button>
          ))}
        </div>
      )}
      <form class="chat-form" onSubmit={submit}>
        {chat.canWrite ? (
          <>
            <button
              ref={phrasesButton}
              type="button"
              class="icon-button"
              aria-label={t("table.chat.phrases")}
              title={t("table.chat.phrases")}
              aria-pressed={page === "phrases"}
              onClick={() => turnTo("phrases")}
            >
              <Icon name="phrases" />
            </button>
            {chat.phrasesOnly ? (
              <p>{t("rated.phrasesOnly")}</p>
            ) : (
              <>
                <input
                  value={draft}
                  dir="auto"
                  maxLength={MAX_LENGTH}
                  autocomplete="off"
                  enterkeyhint="send"
                  aria-label={t("table.chat.message")}
                  placeholder={t("table.chat.message")}
                  onInput={(event) => setDraft(event.currentTarget.value)}
                />
                <button
                  type="submit"
                  class="icon-button chat-send"
                  aria-label={t("table.chat.send")}
                >
                  <Icon name="send" />
                </button>
              </>
            )}
          </>
        ) : (
          <p>{t("table.chat.readOnly")}</p>
        )}
        <IconButton
          icon="muted"
          label={t("table.chat.muting")}
          aria-pressed={page === "muting"}
          onClick={() => turnTo("muting")}
        />
      </form>
    </section>
  );
}

export function ChatMessage({ line }: { line: ChatLine }) {
  return (
    <>
      <bdi class={line.mine ? "visually-hidden" : "chat-name"}>
        {line.mine ? t("table.you") : playerName(line.name)}
      </bdi>{" "}
      <bdi class="chat-text">{lineText(line)}</bdi>
    </>
  );
}

function Lines({ chat }: { chat: Chat }) {
  const list = useRef<HTMLDivElement>(null);
  const newest = chat.lines.at(-1)?.number;
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [newest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={list} class="chat-lines" role="log" tabIndex={0} aria-label={t("table.chat.lines")}>
      {chat.lines.map((line) => (
        <p key={line.number} data-mine={line.mine || undefined}>
          <ChatMessage line={line} />
        </p>
      ))}
      {newest === undefined && (
        <small>{t(chat.mutedAll ? "table.chat.allMuted" : "table.chat.empty")}</small>
      )}
    </div>
  );
}

function MuteList({ chat }: { chat: Chat }) {
  return (
    <div class="chat-choices chat-muting">
      <button
        type="button"
        aria-pressed={chat.mutedAll}
        onClick={() => chat.setMutedAll(!chat.mutedAll)}
      >
        {t("table.chat.muteAll")}
      </button>
      {chat.speakers.map((who) => (
        <button
          key={who.profile}
          type="button"
          aria-pressed={chat.isMuted(who)}
          onClick={() => chat.setMuted(who, !chat.isMuted(who))}
        >
          {rich("table.chat.mute", { name: <bdi>{playerName(who.name)}</bdi> })}
        </button>
      ))}
    </div>
  );
}
