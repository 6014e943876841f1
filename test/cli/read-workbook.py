"""Prints the sheets of a workbook as JSON. A cell that is neither text nor a number shows its type."""
import json
import sys
import warnings

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape


def content(cell):
    if cell.value is None or cell.data_type == "n":
        return cell.value
    if cell.data_type == "s":
        return unescape(cell.value)
    return {cell.data_type: str(cell.value)}


# openpyxl warns of what it has to repair or leave out.
warnings.simplefilter("error")
sheets = load_workbook(sys.argv[1])
json.dump({sheet.title: [list(map(content, row)) for row in sheet] for sheet in sheets}, sys.stdout)
