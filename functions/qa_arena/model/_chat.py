"""One exchange with a compatible server, in whichever dialect that server accepts."""

import base64
import re
from typing import Any, NamedTuple

import openai
from pydantic import BaseModel

from . import _trouble as trouble
from ._endpoint import Choice
from ._trouble import ModelTrouble

Message = dict[str, str]

_LONGEST_COMPLAINT = 300


class Reply(NamedTuple):
    text: str
    is_cut_off: bool
    is_refusal: bool
    input_tokens: int | None
    output_tokens: int | None


class _Http(openai.DefaultHttpxClient):
    """The client tries again by itself, and a try that we gave up on may still be billed."""

    time_outs = 0

    def send(self, *args: Any, **options: Any) -> Any:
        try:
            return super().send(*args, **options)
        except Exception as error:
            self.time_outs += type(error).__name__ == "ReadTimeout"  # whichever httpx it is on
            raise


class Chat:
    def __init__(
        self,
        choice: Choice,
        key: str,
        kind: type[BaseModel],
        *,
        retries: int,
        picture: bytes | None = None,
    ) -> None:
        """The picture is a PNG, and goes with the user's first message."""
        self._model, self._key, self._picture = choice.model, key, picture
        self._http = _Http(follow_redirects=False)
        self._client = openai.OpenAI(
            base_url=choice.base_url,
            api_key=key or "none",  # or it would send the OPENAI_API_KEY that it finds
            max_retries=retries,  # for 429, 5xx and time-outs, heeding Retry-After
            http_client=self._http,
        )
        schema = openai.pydantic_function_tool(kind)["function"]["parameters"]
        strict = {"name": kind.__name__, "schema": schema, "strict": True}
        self.schema = schema
        self._formats = [{"type": "json_schema", "json_schema": strict}, {"type": "json_object"}]
        self._limit_name, self._reasoning = "max_tokens", choice.reasoning

    def close(self) -> None:
        self._client.close()

    @property
    def time_outs(self) -> int:
        """Requests so far that were sent and not answered in time."""
        return self._http.time_outs

    def send(self, messages: list[Message], most_tokens: int, seconds: float) -> Reply:
        while True:
            options: dict[str, Any] = {
                "messages": self._with_the_picture(messages),
                "timeout": seconds,
                self._limit_name: most_tokens,
            }
            options |= {"response_format": self._formats[0]} if self._formats else {}
            options |= {"reasoning_effort": self._reasoning} if self._reasoning else {}
            try:
                return _read(self._client.chat.completions.create(model=self._model, **options))
            except openai.APITimeoutError:
                raise ModelTrouble(trouble.TIMED_OUT) from None
            except openai.APIConnectionError:
                raise ModelTrouble(trouble.UNREACHABLE) from None
            except openai.APIStatusError as error:
                if not self._ask_for_less(error):
                    raise self._explained(error) from None
            except (openai.OpenAIError, ValueError, TypeError, AttributeError, LookupError):
                raise ModelTrouble(trouble.NOT_COMPATIBLE) from None

    def _with_the_picture(self, messages: list[Message]) -> list[Any]:
        if self._picture is None:
            return messages
        system, user, *rest = messages
        url = f"data:image/png;base64,{base64.b64encode(self._picture).decode()}"
        parts = [
            {"type": "text", "text": user["content"]},
            {"type": "image_url", "image_url": {"url": url}},
        ]
        return [system, {**user, "content": parts}, *rest]

    def _ask_for_less(self, error: openai.APIStatusError) -> bool:
        """Each of these can happen only so often, which ends the loop above."""
        complaint = error.message.lower()
        is_about_format = re.search("response_format|json_schema|grammar", complaint)
        if error.status_code not in (400, 422) and not (
            error.status_code >= 500 and is_about_format
        ):
            return False
        if "max_completion_tokens" in complaint and self._limit_name == "max_tokens":
            self._limit_name = "max_completion_tokens"
        elif self._reasoning and re.search("reasoning|think", complaint):
            self._reasoning = None
        elif self._formats:
            del self._formats[0]
        else:
            return False
        return True

    def _explained(self, error: openai.APIStatusError) -> ModelTrouble:
        if error.status_code in (401, 403):
            return ModelTrouble(trouble.KEY_REFUSED)
        if error.status_code == 429:
            return ModelTrouble(trouble.TOO_BUSY)
        said = error.body.get("message") if isinstance(error.body, dict) else None
        why = str(said or error.response.reason_phrase)
        why = why.replace(self._key, "[the key]") if self._key else why
        why = why[:_LONGEST_COMPLAINT].encode(errors="replace").decode()
        return ModelTrouble(trouble.REJECTED.fill(status=error.status_code, why=why))


def _read(completion: Any) -> Reply:
    """The client checks nothing, so any of this may be missing or of another type."""
    choice, usage = completion.choices[0], completion.usage
    counts = (getattr(usage, name, None) for name in ("prompt_tokens", "completion_tokens"))
    used_in, used_out = (
        count if isinstance(count, int) and count >= 0 else None for count in counts
    )
    return Reply(
        text=(choice.message.content or "").encode(errors="replace").decode(),
        is_cut_off=choice.finish_reason == "length",
        is_refusal=bool(choice.message.refusal) or choice.finish_reason == "content_filter",
        input_tokens=used_in,
        output_tokens=used_out,
    )
