"use strict";exports.id=2930,exports.ids=[2930],exports.modules={62930:((S,l,t)=>{t.r(l),t.d(l,{openSqliteStore:()=>m});var T=t(73024),o=t(76760),E=t(78552),p=t(92049);const N=`
  PRAGMA busy_timeout = 10000;
  CREATE TABLE IF NOT EXISTS mcp_eval_runs (
    run_id TEXT PRIMARY KEY, project TEXT NOT NULL, ended_at INTEGER NOT NULL, partial INTEGER NOT NULL, record TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS mcp_eval_runs_by_time ON mcp_eval_runs (project, ended_at, partial, run_id);`;function m(r,a,s){const R=(0,o.relative)((0,o.dirname)(r),a).replaceAll(o.sep,"/");let _=(0,T.
existsSync)(r),i=O(_?r:":memory:");const c=(e,...n)=>i.prepare(`SELECT run_id FROM mcp_eval_runs WHERE project = ? AND ${e} ORDER BY ended_at DESC`).all(R,...n).map(d=>String(d.run_id)),u=e=>(0,p.q)(`${e}\
 in ${r}`,()=>i.prepare("SELECT record FROM mcp_eval_runs WHERE run_id = ?").all(e)[0]?.record,s);return{async save(e){_||((0,T.mkdirSync)((0,o.dirname)(r),{recursive:!0}),i=O(r),_=!0);const n=Number(
e.partial);i.prepare("INSERT OR REPLACE INTO mcp_eval_runs VALUES (?, ?, ?, ?, ?)").run(e.run_id,R,e.ended_at,n,JSON.stringify(e));for(const d of c("partial = ?",n).slice(p.u))await u(d)&&i.prepare("D\
ELETE FROM mcp_eval_runs WHERE run_id = ?").run(d)},async find(e){const[n]=c("instr(run_id, ?) = 1",e);return n===void 0?void 0:u(n)},async*newestFirst(){for(const e of c("TRUE")){const n=await u(e);n&&
(yield n)}},close:()=>i.close()}}function O(r){const a=process.getBuiltinModule("node:sqlite");if(!a)throw new E.eb(`--db needs node:sqlite, which came with Node 22.13; this is Node ${process.versions.
node}. Without --db, history is kept in a folder.`);try{const s=new a.DatabaseSync(r);return s.exec(N),s}catch(s){throw new E.eb(`Cannot use ${r} as the history database: ${(0,E.bD)(s)}`)}}})};
