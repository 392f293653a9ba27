"""What history keeps as a blob."""

import gzip
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict


class Packed(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format: Literal[1] = 1

    def packed(self) -> bytes:
        return gzip.compress(self.__pydantic_serializer__.to_json(self), compresslevel=1, mtime=0)

    @classmethod
    def unpacked(cls, content: bytes) -> Self:
        return cls.model_validate_json(gzip.decompress(content))
