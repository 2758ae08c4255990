"""Reword msgspec's errors, which speak of Python's types, for people who edit files and options."""

import re
from collections.abc import Mapping

import msgspec
from msgspec import inspect

_LONGEST_VALUE = 40


def plainly(error: msgspec.DecodeError) -> str:
    """Return msgspec's error message without its markup."""
    return str(error).replace("`$.", "").replace("`", "").replace(" - at ", " for ")


def explained(error: msgspec.ValidationError, values: object, kind: type) -> str:
    """Say what a field must be, if converting `values` to that Struct failed at one of its own."""
    found, whole = re.search(r" - at `\$\.(\w+)`$", str(error)), inspect.type_info(kind)
    if found and isinstance(values, Mapping) and isinstance(whole, inspect.StructType):
        for field in whole.fields:
            if field.name == found[1] and (wanted := _wanted(field.type)):
                given = str(values[field.name])[:_LONGEST_VALUE]
                return f'it takes {wanted} for {field.name}, not "{given}"'
    return plainly(error)


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.BoolType():
            return "on or off"
        case inspect.LiteralType(values=words):
            return " or ".join(map(str, words))
        case inspect.IntType(ge=int(least), le=int(most)):
            return f"a whole number from {least} to {most}"
        case inspect.IntType():
            return "a whole number"
        case inspect.VarTupleType() | inspect.ListType():
            return "a list"
        case inspect.StrType():
            return "a name"
    return ""
