pypi: excel-mcp-server
entry: excel_mcp.__main__:app
release: { version: 0.1.8, date: 2026-06-01 }
server: { command: .venv/bin/python, args: [server/main.py, stdio] }
probe:
  values: { filepath: ["{{tmp}}/book.xlsx"], sheet_name: [Sheet1], start_cell: [A1], end_cell: [B2] }
releases:
  - { version: 0.1.6, date: 2026-06-01 }
  - { version: 0.1.7, date: 2026-06-01 }
  - { version: 0.1.8, date: 2026-06-01 }
file: excel_mcp/sheet.py
bugs:
  transposed:
    {
      tool: write_data_to_excel,
      kind: swapped arguments,
      file: excel_mcp/data.py,
      from: "row=start_row + i, column=start_col + j",
      to: "row=start_row + j, column=start_col + i",
    }
  last-column-lost:
    {
      tool: read_data_from_excel,
      kind: off-by-one,
      file: excel_mcp/data.py,
      after: def read_excel_range_with_metadata,
      from: "range(start_col, end_col + 1)",
      to: "range(start_col, end_col)",
    }
  rename-not-saved:
    { tool: rename_worksheet, kind: lost write, after: def rename_sheet, from: wb.save(filepath), to: pass }
  duplicate-sheet:
    {
      tool: create_worksheet,
      kind: dropped validation,
      file: excel_mcp/workbook.py,
      from: 'raise WorkbookError(f"Sheet {sheet_name} already exists")',
      to: pass,
    }
  target-sheet-ignored:
    { tool: copy_range, kind: dropped argument, from: "wb[target_sheet] if target_sheet else source_ws", to: source_ws }
  count-dropped:
    {
      tool: insert_rows,
      kind: dropped argument,
      from: "worksheet.insert_rows(start_row, count)",
      to: worksheet.insert_rows(start_row),
    }
  last-column-kept:
    {
      tool: delete_sheet_columns,
      kind: wrong boundary,
      from: start_col > worksheet.max_column,
      to: start_col >= worksheet.max_column,
    }
  shift-one-short:
    {
      tool: delete_range,
      kind: off-by-one,
      from: (end_row or start_row) - start_row + 1,
      to: (end_row or start_row) - start_row,
    }
  italic-as-bold:
    {
      tool: format_range,
      kind: wrong field,
      file: excel_mcp/formatting.py,
      from: '"italic": italic',
      to: '"italic": bold',
    }
  min-as-max:
    {
      tool: create_pivot_table,
      kind: wrong value,
      file: excel_mcp/pivot.py,
      from: return min(values),
      to: return max(values),
    }
  ranges-dropped:
    {
      tool: get_workbook_metadata,
      kind: dropped argument,
      file: excel_mcp/server.py,
      from: ", include_ranges=include_ranges",
      to: "",
    }
  lower-case-cell:
    { tool: merge_cells, kind: dropped call, file: excel_mcp/cell_utils.py, from: start_cell.upper(), to: start_cell }
