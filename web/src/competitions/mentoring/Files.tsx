import { useMutation } from "@tanstack/react-query";
import { Check, MessageSquare } from "lucide-react";
import { useRef, useState } from "react";
import { api, type Schemas, unwrap } from "../../api";
import { Badge, Button, Card, Empty, ErrorAlert, Select, Time } from "../../ui";
import { Action } from "../Action";
import { configOf, useCompetition } from "../competition";
import { FileLink } from "../FileLink";
import { FileButton, useUploading } from "../uploading";
import { useWords } from "../words";
import { useText } from "./messages";
import { Composer, Said } from "./posts";
import { type Place, WORKSPACE } from "./requests";
import { type Post, threadOf } from "./threads";

const POST = `${WORKSPACE}/posts/{post_id}` as const;
const DEEPEST_INDENT = 3; // a phone has no room for more

type Props = { place: Place; posts: Post[]; slots: Schemas["Slot"][] };

export function Files({ place, posts, slots }: Props) {
  const [t, config] = [useText(), configOf<"mentoring">(place.round)];
  const { upload, progress } = useUploading(config);
  const sharing = useMutation({
    mutationFn: (chosen: File) => upload(chosen, (file) => place.post({ file })),
  });
  const files = posts.flatMap((post) => (post.file ? [{ post, file: post.file }] : [])).reverse();
  const share = place.isOpen && (
    <FileButton busy={sharing.isPending} onFile={sharing.mutate}>
      {t("share")}
    </FileButton>
  );
  return (
    <Card title={t("files")} actions={share}>
      {progress}
      <ErrorAlert error={sharing.error} />
      {files.length === 0 ? (
        <Empty title={t("noFiles")}>
          {place.isOpen && t("noFilesNote", { most: config.max_file_size_mb })}
        </Empty>
      ) : (
        <ul className="document-slots">
          {files.map((one) => (
            <Shared key={one.post.id} place={place} posts={posts} slots={slots} {...one} />
          ))}
        </ul>
      )}
    </Card>
  );
}

type SharedProps = Props & { post: Post; file: Schemas["FileView"] };

function Shared({ place, posts, slots, post, file }: SharedProps) {
  const [t, w, { isOrganiser }] = [useText(), useWords(), useCompetition()];
  const path = { ...place.path, post_id: post.id };
  return (
    <li>
      <div className="heading">
        <div className="document-version">
          <FileLink
            file={file}
            readPart={(part) =>
              unwrap(api.GET(`${POST}/file`, { params: { path, query: { part } } }))
            }
          />
          <p className="hint">
            {post.author ?? w("erased")} ({w(post.part)}) · <Time value={post.at} />
          </p>
        </div>
        {slots.length > 0 && (
          <Action
            inRow
            label={t("promote")}
            title={t("promoteTitle", { name: file.name })}
            description={t("promoteNote")}
            needsReason={isOrganiser}
            send={({ text }) => {
              const body = { slot: text("slot"), reason: text("reason") };
              return unwrap(api.POST(`${POST}/promotion`, { params: { path }, body }));
            }}
          >
            {(field) => (
              <Select label={t("slot")} {...field("slot")}>
                {slots.map(({ key, title }) => (
                  <option key={key} value={key}>
                    {title}
                  </option>
                ))}
              </Select>
            )}
          </Action>
        )}
      </div>
      {post.text && <p className="as-typed">{post.text}</p>}
      {post.promotions.map((promotion) => (
        <Promoted key={promotion.at} {...promotion} />
      ))}
      {threadOf(posts, post.id).map(({ post: comment, depth }) => (
        <div
          key={comment.id}
          className="mentoring-comment"
          style={{ marginLeft: `${Math.min(depth, DEEPEST_INDENT)}rem` }}
        >
          <Said post={comment}>
            <Answer place={place} to={comment} />
          </Said>
        </div>
      ))}
      <Answer place={place} to={post} />
    </li>
  );
}

function Promoted({ round: key, slot, by, at }: Schemas["PromotionView"]) {
  const [t, w, { home }] = [useText(), useWords(), useCompetition()];
  const round = home.rounds.find((one) => one.key === key);
  const named = round && configOf<"submission">(round).slots.find((one) => one.key === slot);
  return (
    <p className="row hint">
      <Badge tone="success">
        <Check />
        {t("promoted", { slot: named?.title ?? slot })}
      </Badge>
      <span>
        {by ?? w("erased")} · <Time value={at} />
      </span>
    </p>
  );
}

function Answer({ place, to }: { place: Place; to: Post }) {
  const [t, w] = [useText(), useWords()];
  const [isOpen, setIsOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const label = to.file
    ? t("commentOn", { name: to.file.name })
    : t("replyTo", { name: to.author ?? w("erased") });

  function close() {
    setIsOpen(false);
    opener.current?.focus();
  }

  if (!place.isOpen) return null;
  return (
    <div>
      <Button
        ref={opener}
        variant="ghost"
        small
        aria-label={label}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(true)}
      >
        <MessageSquare />
        {t(to.file ? "comment" : "reply")}
      </Button>
      {isOpen && (
        <Composer
          label={label}
          send={(text) => place.post({ text, reply_to: to.id })}
          onClose={close}
        />
      )}
    </div>
  );
}
