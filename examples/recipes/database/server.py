"""Notes in the SQLite file that the first argument names. A seed.sql beside that file is run first."""

import sqlite3
import sys
from pathlib import Path

from mcp.server.mcpserver import MCPServer

path = Path(sys.argv[1])
db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
db.execute("CREATE TABLE IF NOT EXISTS notes (title TEXT)")
seed = path.with_name("seed.sql")
if seed.exists():
    db.executescript(seed.read_text())

server = MCPServer("notes")


@server.tool()
def add_note(title: str) -> str:
    """Add a note."""
    db.execute("INSERT INTO notes VALUES (?)", (title,))
    return "Added"


@server.tool()
def list_notes() -> list[str]:
    """List the titles of all notes, oldest first."""
    return [title for (title,) in db.execute("SELECT title FROM notes")]


server.run()
