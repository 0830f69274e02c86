"use strict";exports.id=1597,exports.ids=[1597],exports.modules={81597:((u,m,t)=>{t.r(m),t.d(m,{main:()=>F});var i=t(48179),d=t(62791),h=t(86041),r=t(6774),o=t(48006),e=t(59329);const l=e.a$,s=(n,a)=>new i.c$(n,a),
f=n=>new i.c$(n).hideHelp(),c=[s("--fixtures <dir>",`the fixtures folder (default: ${l.fixtures})`),f("--fixtures-dir <dir>"),s("--config <file>","the config file (default: mcp-eval.yaml)")],v=[s("--h\
istory-dir <dir>",`where runs are stored (default: ${l.history_dir})`),s("--db <file>","store runs in this SQLite file instead"),f("--db-path <file>")],x=s("--timeout <ms>",`the time limit of a step (\
default: ${l.timeout})`),y=[x,s("--concurrency <n|auto>","how many cases run at once (default: 1)"),s("--isolation <mode>",`${e.Ce.join(", ")} (default: ${l.isolation})`),s("--model-calls <mode>",`${e.
o9.join(", ")} (default: ${l.model_calls})`),s("--update-snapshots","write snapshots instead of checking them"),s("--watch","run fixtures again when they, the config or their server change")],N=s("--s\
hard <i/n>","run only the i-th of n parts of the suite").conflicts("watch"),I=s("--baseline <run>","compare with this run: a record's path or a run id"),R=[s("--base <ref>","compare with this git comm\
it, run in a temporary worktree").conflicts("baseline"),s("--setup <command>","the shell command that builds the --base commit")],O=n=>[s("--min-pass-rate <rate>",`the share of cases that must pass (d\
efault: ${l.min_pass_rate})`),s("--lookback-runs <n>",`also gate on the pooled rate of the newest n runs (default: ${n})`)],D=[...O(l.lookback_runs),s("--fail-on <rules>",`changes that fail the gate: ${e.
Rp.join(", ")} or none (default: ${l.fail_on})`).argParser((n,a)=>a?`${a},${n}`:n)],L=[...O(e.t$),s("--workflow-name <name>","the runs with this suite name (default: runs of the whole suite)")],T=[s("\
--format <format>","what to print: console, json, markdown, html or junit (default: console)"),s("--report <format=file>","also write a report to a file; repeatable").argParser((n,a=[])=>[...a,n])],C=s(
"--format <format>","what to print").choices(["console","json"]),A=[s("--url <url>","the address of a running server"),s("--server <name>","a server named in mcp-eval.yaml, .mcp.json or .vscode/mcp.js\
on"),x],M=[s("--http-port <port>","serve Streamable HTTP on this port instead of stdio"),s("--http-host <host>","the address to listen on (default: 127.0.0.1); any other needs MCP_API_KEY")],j=s("--ou\
t <file>","write to this file"),S=[...v,...D,...T],U=[{usage:"run [names...]",description:"run fixtures, store the run, and gate",options:[y,N,I,R,S],load:async()=>(await Promise.all([t.e(180),t.e(8030),
t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(3237)]).then(t.bind(t,39170))).run},{usage:"compare <base> <head>",description:"compare two runs (paths or ids), and gate",options:[S],load:async()=>(await Promise.
all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).compare},{usage:"gate",description:"gate on stored runs",options:[v,L,C],load:async()=>(await Promise.
all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).gate},{usage:"init [command...]",description:"write a config, first fixtures and a w\
orkflow from a live server: init -- node server.js",options:[A],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(2521),t.e(5055)]).then(t.bind(t,48092))).init},{usage:"\
validate",description:"check the fixtures without starting anything",options:[],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(1928),t.e(243),t.e(8192)]).then(t.bind(t,83693))).validate},{usage:"\
list",description:"list the fixtures",options:[C],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(1928),t.e(243),t.e(8192)]).then(t.bind(t,83693))).list},{usage:"report [run]",description:"re\
nder a stored run (default: the newest)",options:[v,T],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).
report},{usage:"merge <runs...>",description:"join the shards of a run, store it, and gate",options:[I,S],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(
6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).merge},{usage:"serve",description:"be an MCP server, on stdio or HTTP",options:[M,y,S],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(1928),
t.e(243),t.e(6937),t.e(4225)]).then(t.bind(t,64225))).serve},{usage:"types [command...]",description:"print TypeScript declarations of a live server's tools",options:[A,j],load:async()=>(await Promise.
all([t.e(180),t.e(8030),t.e(546),t.e(393),t.e(1928),t.e(243),t.e(6937),t.e(2521),t.e(9099)]).then(t.bind(t,39099))).types}];function G(n){const a=new i.uB(o.A.name).description("Test MCP servers from \
YAML fixtures, compare runs, and gate on the result.").version(o.A.version).addHelpText("after",`
Exit status: 0 passed, 1 the gate failed, 2 nothing could be judged.`).enablePositionalOptions().exitOverride();for(const{usage:g,description:P,options:K,load:Y}of U){const E=a.command(g).description(
P);E.passThroughOptions(g.endsWith("[command...]"));for(const J of[c,...K].flat())E.addOption(J);E.action(async()=>n(await(await Y())(E.args,E.opts())))}return a}const p=0,H=1,$=2;async function F(){process.
exitCode=$;for(const a of[process.stdout,process.stderr])a.on("error",()=>{});let n=$;try{await G(a=>{n=a?p:H}).parseAsync()}catch(a){n=B(a)}await Promise.all([process.stdout,process.stderr].map(a=>new Promise(
g=>a.write("",g)))),process.exit(n)}function B(n){if(n instanceof i.b7)return n.exitCode===0?p:$;const{syscall:a,stack:g}=n,P=n instanceof d.eb||n instanceof h.j||a!==void 0;return process.stderr.write(
`${(0,r.F0)(!P&&g||(0,d.bD)(n))}
`),n instanceof h.j?n.exitCode:$}}),62791:((u,m,t)=>{t.d(m,{$8:()=>d,Wz:()=>h,bD:()=>r,eb:()=>i});class i extends Error{name="UsageError"}class d extends i{problems;constructor(e){super(e.map(({file:l,
line:s,message:f})=>`${l}${s?`:${s}`:""}: ${f}`).join(`
`)),this.problems=e}}class h extends Error{name="ModelUnavailableError"}function r(o){return o?.message??String(o)}}),86041:((u,m,t)=>{t.d(m,{P:()=>h,j:()=>d});var i=t(48161);class d extends Error{exitCode;constructor(o){
super(`Stopped by ${o}`),this.exitCode=128+i.constants.signals[o]}}function h(){const r=new AbortController;for(const o of["SIGINT","SIGTERM","SIGHUP"])process.on(o,()=>{const e=new d(o);r.signal.aborted&&
process.exit(e.exitCode),r.abort(e)});return r.signal}}),59329:((u,m,t)=>{t.d(m,{Ce:()=>d,K$:()=>e,Rp:()=>i,a$:()=>r,o9:()=>h,t$:()=>o});const i=["regression","breaking","lint","removed","changed","we\
akened"],d=["fresh","auto","shared"],h=["changed","live","none"],r={fixtures:"evals",timeout:3e4,isolation:"fresh",model_calls:"changed",on_missing_key:"error",history_dir:".mcp-eval",min_pass_rate:1,
lookback_runs:1,fail_on:["regression","breaking","lint","removed"],lint:{}},o=10;function e({min_pass_rate:l,lookback_runs:s,fail_on:f,lint:c,tool_list_budget:v}){return{min_pass_rate:l,lookback_runs:s,
fail_on:f,lint:c,tool_list_budget:v}}}),48006:((u,m,t)=>{t.d(m,{A:()=>i});const i={name:"mcp-eval",version:"1.0.0"}}),6774:((u,m,t)=>{t.d(m,{F0:()=>s,Vg:()=>o,jQ:()=>e,pq:()=>l});const i=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
d=String.raw`\p{Default_Ignorable_Code_Point}`,h=new RegExp(String.raw`^([\t\p{Zs}${d}]*:)(?=${d}*:.*:${d}*:)`,"gmu"),r=new RegExp(String.raw`(#${d}*#${d}*(?:vso)?)\[`,"gu");function o(f){return`\\u${f.
charCodeAt(0).toString(16).padStart(4,"0")}`}function e(f){return f.replace(i,c=>c==="\r"?"\\r":o(c))}function l(f){return f.replace(h,"$1\\").replace(r,"$1\\[")}function s(f){return l(e(f.replaceAll(
`\r
`,`
`)))}})};
