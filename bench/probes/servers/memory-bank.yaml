npm: "@allpepper/memory-bank-mcp"
release: { version: 0.2.2, date: 2026-11-01 }
server: { command: node, args: [server/dist/main/index.js], env: { MEMORY_BANK_ROOT: "{{tmp}}" } }
probe:
  values: { projectName: [shop], fileName: [notes.md] }
file: dist/infra/filesystem/repositories/fs-file-repository.js
bugs:
  files-as-projects:
    {
      tool: list_projects,
      kind: dropped condition,
      file: dist/infra/filesystem/repositories/fs-project-repository.js,
      from: .filter((entry) => entry.isDirectory()),
      to: "",
    }
  lists-the-root:
    { tool: list_project_files, kind: wrong path, from: "fs.readdir(projectPath,", to: "fs.readdir(this.rootDir," }
  read-as-ascii:
    {
      tool: memory_bank_read,
      kind: wrong encoding,
      from: 'fs.readFile(filePath, "utf-8")',
      to: 'fs.readFile(filePath, "ascii")',
    }
  missing-as-empty:
    {
      tool: memory_bank_read,
      kind: swallowed error,
      file: dist/presentation/controllers/read/read-controller.js,
      from: return notFound(fileName);,
      to: return ok("");,
    }
  slash-allowed:
    {
      tool: memory_bank_read,
      kind: swapped condition,
      file: dist/validators/path-security-validator.js,
      from: value.includes("..") ||,
      to: value.includes("..") &&,
    }
  content-trimmed:
    {
      tool: memory_bank_write,
      kind: wrong value,
      after: async writeFile,
      from: "fs.writeFile(filePath, content,",
      to: "fs.writeFile(filePath, content.trim(),",
    }
  hyphen-refused:
    { tool: memory_bank_write, kind: wrong boundary, file: dist/validators/constants.js, from: "_.-]", to: "_.]" }
  update-appends:
    { tool: memory_bank_update, kind: wrong method, after: async updateFile, from: fs.writeFile(, to: fs.appendFile( }
  not-awaited:
    {
      tool: memory_bank_update,
      kind: missing await,
      file: dist/presentation/controllers/update/update-controller.js,
      from: await this.updateFileUseCase,
      to: this.updateFileUseCase,
    }
  not-found-is-fine:
    {
      tool: memory_bank_update,
      kind: wrong boundary,
      file: dist/main/protocols/mcp/adapters/mcp-request-adapter.js,
      from: statusCode >= 300,
      to: statusCode > 400,
    }
