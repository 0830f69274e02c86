"use strict";exports.id=5449,exports.ids=[5449],exports.modules={25449:((L,u,s)=>{s.r(u),s.d(u,{openSqliteStore:()=>D});var T=s(73024),a=s(76760),E=s(62791),R=s(56893),N=s(23528);const m=`
  PRAGMA busy_timeout = 10000;
  CREATE TABLE IF NOT EXISTS mcp_eval_runs (
    run_id TEXT PRIMARY KEY, project TEXT NOT NULL, ended_at INTEGER NOT NULL, partial INTEGER NOT NULL, record TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS mcp_eval_runs_by_time ON mcp_eval_runs (project, ended_at, partial, run_id);`;function D(r,i,t){const O=(0,a.relative)((0,a.dirname)(r),i).replaceAll(a.sep,"/");let _=(0,T.
existsSync)(r),o=p(_?r:":memory:");const c=(e,...n)=>o.prepare(`SELECT run_id FROM mcp_eval_runs WHERE project = ? AND ${e} ORDER BY ended_at DESC`).all(O,...n).map(d=>String(d.run_id)),l=e=>(0,R.q)(`${e}\
 in ${r}`,()=>o.prepare("SELECT record FROM mcp_eval_runs WHERE run_id = ?").all(e)[0]?.record,t);return{async save(e){_||((0,T.mkdirSync)((0,a.dirname)(r),{recursive:!0}),o=p(r),_=!0);const n=Number(
e.partial);o.prepare("INSERT OR REPLACE INTO mcp_eval_runs VALUES (?, ?, ?, ?, ?)").run(e.run_id,O,e.ended_at,n,JSON.stringify(e));for(const d of c("partial = ?",n).slice(N.u))await l(d)&&o.prepare("D\
ELETE FROM mcp_eval_runs WHERE run_id = ?").run(d)},async find(e){const[n]=c("instr(run_id, ?) = 1",e);return n===void 0?void 0:l(n)},async*newestFirst(){for(const e of c("TRUE")){const n=await l(e);n&&
(yield n)}},close:()=>o.close()}}function p(r){const i=process.getBuiltinModule("node:sqlite");if(!i)throw new E.eb(`--db needs node:sqlite, which came with Node 22.13; this is Node ${process.versions.
node}. Without --db, history is kept in a folder.`);try{const t=new i.DatabaseSync(r);return t.exec(m),t}catch(t){throw new E.eb(`Cannot use ${r} as the history database: ${(0,E.bD)(t)}`)}}})};
