"""A chat completion from a model at an OpenAI-compatible address."""

import os
from typing import Any

from lerobot_gui.core.errors import InputError

KEY_VARIABLE = "LEROBOT_GUI_LLM_KEY"  # not OPENAI_API_KEY, which any other address should never be sent


def complete(url: str, request: dict[str, Any]) -> str:
    """The text of the answer."""
    import openai

    with openai.OpenAI(base_url=url, api_key="unused", timeout=300, max_retries=5) as client:
        # The client fills its headers from OPENAI_* variables, which are not meant for this address either.
        headers: dict[str, Any] = dict.fromkeys(client.default_headers, openai.omit)
        key = os.environ.get(KEY_VARIABLE)
        headers |= {
            "Content-Type": "application/json",
            "Authorization": f"Bearer {key}" if key else openai.omit,
        }
        try:
            return str(
                client.chat.completions.create(**request, extra_headers=headers).choices[0].message.content
            )
        except openai.APIStatusError as error:
            raise InputError(
                f"The language model answered {error.status_code}: {error.response.text[:300]}"
            ) from None
        except openai.APIConnectionError as error:
            raise InputError(f"Cannot reach the language model at --llm_url: {error.__cause__}") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise InputError("--llm_url did not answer with a chat completion.") from None
