"use strict";exports.id=1597,exports.ids=[1597],exports.modules={81597:((O,l,t)=>{t.r(l),t.d(l,{main:()=>U});var d=t(48179),m=t(48006),i=t(59329);const a=i.a$,s=(n,o)=>new d.c$(n,o),f=n=>new d.c$(n).hideHelp(),y=[
s("--fixtures <dir>",`the fixtures folder (default: ${a.fixtures})`),f("--fixtures-dir <dir>"),s("--config <file>","the config file (default: mcp-eval.yaml)")],e=[s("--history-dir <dir>",`where runs a\
re stored (default: ${a.history_dir})`),s("--db <file>","store runs in this SQLite file instead"),f("--db-path <file>")],g=s("--timeout <ms>",`the time limit of a step (default: ${a.timeout})`),c=[g,s(
"--concurrency <n|auto>","how many cases run at once (default: 1)"),s("--isolation <mode>",`${i.Ce.join(", ")} (default: ${a.isolation})`),s("--model-calls <mode>",`${i.o9.join(", ")} (default: ${a.model_calls}\
)`),s("--update-snapshots","write snapshots instead of checking them"),s("--watch","run fixtures again when they, the config or their server change")],P=s("--shard <i/n>","run only the i-th of n parts\
 of the suite").conflicts("watch"),S=s("--baseline <run>","compare with this run: a record's path or a run id"),R=[s("--base <ref>","compare with this git commit, run in a temporary worktree").conflicts(
"baseline"),s("--setup <command>","the shell command that builds the --base commit")],A=n=>[s("--min-pass-rate <rate>",`the share of cases that must pass (default: ${a.min_pass_rate})`),s("--lookback-\
runs <n>",`also gate on the pooled rate of the newest n runs (default: ${n})`)],C=[...A(a.lookback_runs),s("--fail-on <rules>",`changes that fail the gate: ${i.Rp.join(", ")} or none (default: ${a.fail_on}\
)`).argParser((n,o)=>o?`${o},${n}`:n)],N=[...A(i.t$),s("--workflow-name <name>","the runs with this suite name (default: runs of the whole suite)")],E=[s("--format <format>","what to print: console, j\
son, markdown, html or junit (default: console)"),s("--report <format=file>","also write a report to a file; repeatable").argParser((n,o=[])=>[...o,n])],x=s("--format <format>","what to print").choices(
["console","json"]),$=[s("--url <url>","the address of a running server"),s("--server <name>","a server named in mcp-eval.yaml, .mcp.json or .vscode/mcp.json"),g],L=[s("--http-port <port>","serve Stre\
amable HTTP on this port instead of stdio"),s("--http-host <host>","the address to listen on (default: 127.0.0.1); any other needs MCP_API_KEY")],j=s("--out <file>","write to this file"),r=[...e,...C,
...E],H=[{usage:"run [names...]",description:"run fixtures, store the run, and gate",options:[c,P,S,R,r],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(
6937),t.e(3237)]).then(t.bind(t,39170))).run},{usage:"compare <base> <head>",description:"compare two runs (paths or ids), and gate",options:[r],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.
e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).compare},{usage:"gate",description:"gate on stored runs",options:[e,N,x],load:async()=>(await Promise.all([t.e(
180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).gate},{usage:"init [command...]",description:"write a config, first fixtures and a workflow f\
rom a live server: init -- node server.js",options:[$],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(2001),t.e(5055)]).then(t.bind(t,48092))).init},{usage:"valid\
ate",description:"check the fixtures without starting anything",options:[],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(1928),t.e(243),t.e(8192)]).then(t.bind(t,83693))).validate},{usage:"\
list",description:"list the fixtures",options:[x],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(1928),t.e(243),t.e(8192)]).then(t.bind(t,83693))).list},{usage:"report [run]",description:"re\
nder a stored run (default: the newest)",options:[e,E],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).
report},{usage:"merge <runs...>",description:"join the shards of a run, store it, and gate",options:[S,r],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(546),t.e(1928),t.e(243),t.e(6880),t.e(
6937),t.e(1431),t.e(185)]).then(t.bind(t,44296))).merge},{usage:"serve",description:"be an MCP server, on stdio or HTTP",options:[L,c,r],load:async()=>(await Promise.all([t.e(180),t.e(8030),t.e(1928),
t.e(243),t.e(6937),t.e(4225)]).then(t.bind(t,64225))).serve},{usage:"types [command...]",description:"print TypeScript declarations of a live server's tools",options:[$,j],load:async()=>(await Promise.
all([t.e(180),t.e(8030),t.e(546),t.e(393),t.e(1928),t.e(243),t.e(6937),t.e(2001),t.e(9099)]).then(t.bind(t,39099))).types}];function D(n){const o=new d.uB(m.A.name).description("Test MCP servers from \
YAML fixtures, compare runs, and gate on the result.").version(m.A.version).addHelpText("after",`
Exit status: 0 passed, 1 the gate failed, 2 nothing could be judged.`).enablePositionalOptions().exitOverride();for(const{usage:v,description:M,options:Y,load:u}of H){const h=o.command(v).description(
M);h.passThroughOptions(v.endsWith("[command...]"));for(const B of[y,...Y].flat())h.addOption(B);h.action(async()=>n(await(await u())(h.args,h.opts())))}return o}const I=0,G=1,T=2;async function U(){process.
exitCode=T;for(const o of[process.stdout,process.stderr])o.on("error",()=>{});let n=T;try{await D(o=>{n=o?I:G}).parseAsync()}catch(o){o instanceof d.b7?o.exitCode===0&&(n=I):n=(await t.e(2512).then(t.
bind(t,22512))).explain(o)??T}await Promise.all([process.stdout,process.stderr].map(o=>new Promise(v=>o.write("",v)))),process.exit(n)}}),59329:((O,l,t)=>{t.d(l,{Ce:()=>m,K$:()=>f,Rp:()=>d,a$:()=>a,o9:()=>i,
t$:()=>s});const d=["regression","breaking","lint","removed","changed","weakened"],m=["fresh","auto","shared"],i=["changed","live","none"],a={fixtures:"evals",timeout:3e4,isolation:"fresh",model_calls:"\
changed",on_missing_key:"error",history_dir:".mcp-eval",min_pass_rate:1,lookback_runs:1,fail_on:["regression","breaking","lint","removed"],lint:{}},s=10;function f({min_pass_rate:y,lookback_runs:e,fail_on:g,
lint:c,tool_list_budget:P}){return{min_pass_rate:y,lookback_runs:e,fail_on:g,lint:c,tool_list_budget:P}}}),48006:((O,l,t)=>{t.d(l,{A:()=>d});const d={name:"mcp-eval",version:"1.0.0"}})};
