"use strict";exports.id=659,exports.ids=[659],exports.modules={10765:((A,E,t)=>{t.d(E,{Bo:()=>U,Po:()=>x,Sk:()=>S,T0:()=>D,Um:()=>y,Vv:()=>l,W2:()=>d,WV:()=>o,Wm:()=>I,gp:()=>r,hh:()=>P,iG:()=>C,k6:()=>O,kd:()=>$,
rE:()=>N,yU:()=>M,yl:()=>e});var a=t(48179),m=t(72932);const s=(f,n)=>new a.c$(f,n),u=(f,n)=>s(f,`${n}; repeatable`).argParser((i,h=[])=>[...h,i]);function g(f,{flag:n,alias:i,help:h,value:p,default:T}){
if(n===void 0)return[];const L=p.choices?`: ${p.choices.join(", ")}${p.kind==="rules"?" or none":""}`:"",W=h.replace(/^./,R=>R.toLowerCase()).replace(/\.$/,L);if(p.kind==="switch")return[s(`--${f}`,W),
s(`--no-${f}`,`turn --${f} off`)];const j=s(`--${(0,m.fS)(f)} ${n}`,T===void 0?W:`${W} (default: ${T})`);return p.kind==="rules"&&j.argParser((R,H)=>H?`${H},${R}`:R),i?[j,new a.c$(`--${i} ${n}`).hideHelp()]:
[j]}function v(f,n){return m.wn.flatMap(([i,h])=>f(i,h)?g(i,{...h,...n}):[])}const c=(f,n)=>v(i=>i===f,n);function o(f,n,{alias:i}){const h=p=>Reflect.get(f,new a.c$(`--${p}`).attributeName())?.toString();
return h(n)??(i&&h(i))}const e=[...c("fixtures"),s("--config <file>","the config file (default: mcp-eval.yaml)")],l=v((f,{affects:n})=>n==="storage"),d=[...v((f,{affects:n})=>n==="run"&&f!=="fixtures"&&
f!=="setup"),s("--update-snapshots","write snapshots instead of checking them"),s("--watch","run fixtures again when they, the config or their server change")],$=s("--record-upstream","forward request\
s, with real secrets, and write each upstream HAR file").conflicts("watch"),r=[u("--tag <tag>","run only the cases that have this tag"),u("--skip-tag <tag>","leave out the cases that have this tag")],
P=s("--shard <i/n>","run only the i-th of n parts of the suite").conflicts("watch"),y=s("--baseline <run>","compare with this run: a record's path or a run id"),I=[s("--base <ref>","compare with this \
git commit, run in a temporary worktree").conflicts("baseline"),...c("setup")],O=v((f,{affects:n})=>n==="gate"),N=[...c("min_pass_rate"),...c("lookback_runs",{default:m.t$}),s("--workflow-name <name>",
"the runs with this suite name (default: runs of the whole suite)")],S=[s("--format <format>","what to print: console, json, markdown, html or junit (default: console)"),u("--report <format=file>","al\
so write a report to a file")],C=s("--format <format>","what to print").choices(["console","json"]),M=[s("--url <url>","the address of a running server"),u("--header <header>",'with --url, a header to\
 send, as "Name: value"'),s("--server <name>","a server named in mcp-eval.yaml, .mcp.json or .vscode/mcp.json"),...c("timeout")],U=[s("--http-port <port>","serve Streamable HTTP on this port instead o\
f stdio"),s("--http-host <host>","the address to listen on (default: 127.0.0.1); any other needs MCP_API_KEY")],x=s("--out <file>","write to this file"),D=[...c("sandbox"),s("--save <name>","keep the \
call as a fixture of this name")]}),90659:((A,E,t)=>{t.r(E),t.d(E,{main:()=>l});var a=t(48179),m=t(23992),s=t(10765);const u=[...s.Vv,...s.k6,...s.Sk],g=[{usage:"run [names...]",description:"run fixtu\
res, store the run, and gate",options:[s.W2,s.gp,s.kd,s.hh,s.Um,s.Wm,u],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(6384),t.e(855),t.e(9625),t.e(8466),t.e(8229),t.e(5235)]).then(
t.bind(t,45235))).run},{usage:"compare <base> <head>",description:"compare two runs (paths or ids), and gate",options:[u],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(6384),t.e(855),
t.e(9625),t.e(8466),t.e(8671),t.e(8229),t.e(2432)]).then(t.bind(t,62503))).compare},{usage:"gate",description:"gate on stored runs",options:[s.Vv,s.rE,s.iG],load:async()=>(await Promise.all([t.e(7172),
t.e(4343),t.e(546),t.e(6384),t.e(855),t.e(9625),t.e(8466),t.e(8671),t.e(8229),t.e(2432)]).then(t.bind(t,62503))).gate},{usage:"init [command...]",description:"write a config, first fixtures and a work\
flow from a live server: init -- node server.js",options:[s.yU],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(8815),t.e(4894),t.e(6384),t.e(855),t.e(9625),t.e(4076),t.e(8002),t.e(
3172)]).then(t.bind(t,67086))).init},{usage:"call [tool] [name=value...]",description:"make one call and print the result; with no tool, list the tools",options:[s.yU,s.T0,s.iG],load:async()=>(await Promise.
all([t.e(7172),t.e(4343),t.e(546),t.e(8815),t.e(6384),t.e(855),t.e(9625),t.e(4076),t.e(4312),t.e(7461)]).then(t.bind(t,2534))).call},{usage:"validate",description:"check the fixtures without starting \
anything",options:[],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(6384),t.e(855),t.e(5003)]).then(t.bind(t,64998))).validate},{usage:"list",description:"list the fixtures",options:[s.iG],
load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(6384),t.e(855),t.e(5003)]).then(t.bind(t,64998))).list},{usage:"report [run]",description:"render a stored run (default: the newest)",options:[
s.Vv,s.Sk],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(6384),t.e(855),t.e(9625),t.e(8466),t.e(8671),t.e(8229),t.e(2432)]).then(t.bind(t,62503))).reportRun},{usage:"merge <runs..\
.>",description:"join the shards of a run, store it, and gate",options:[s.Um,u],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(6384),t.e(855),t.e(9625),t.e(8466),t.e(8671),t.e(8229),
t.e(2432)]).then(t.bind(t,62503))).merge},{usage:"serve",description:"be an MCP server, on stdio or HTTP",options:[s.Bo,s.W2,u],load:async()=>(await Promise.all([t.e(7172),t.e(4343),t.e(546),t.e(6384),
t.e(855),t.e(9625),t.e(8466),t.e(5243)]).then(t.bind(t,84556))).serve},{usage:"types [command...]",description:"print TypeScript declarations of a live server's tools",options:[s.yU,s.Po],load:async()=>(await Promise.
all([t.e(7172),t.e(4343),t.e(546),t.e(6384),t.e(855),t.e(9625),t.e(4076),t.e(9164)]).then(t.bind(t,12934))).types}];function v(d){const $=new a.uB(m.A.name).description("Test MCP servers from YAML fix\
tures, compare runs, and gate on the result.").version(m.A.version).addHelpText("after",`
Exit status: 0 passed, 1 the gate failed, 2 nothing could be judged.`).enablePositionalOptions().exitOverride();for(const{usage:r,description:P,options:y,load:I}of g){const O=$.command(r).description(
P);O.passThroughOptions(r.endsWith("[command...]"));for(const N of[s.yl,...y].flat())O.addOption(N);O.action(async()=>d(await(await I())(O.args,O.opts())))}return $}const c=0,o=1,e=2;async function l(){
process.exitCode=e;let d;process.stderr.on("error",()=>{}),process.stdout.on("error",r=>{r.code!=="EPIPE"&&r.code!=="ECONNRESET"&&r.code!=="EOF"&&(d??=r)});let $=e;try{await v(r=>{$=r?c:o}).parseAsync()}catch(r){
r instanceof a.b7?r.exitCode===0&&($=c):$=(await t.e(5501).then(t.bind(t,75501))).explain(r)??e}await Promise.all([process.stdout,process.stderr].map(r=>new Promise(P=>r.write("",P)))),d&&$<e&&(process.
stderr.write(`Cannot write the output: ${d.message}
`),$=e),process.exit($)}}),72932:((A,E,t)=>{t.d(E,{Ce:()=>s,K$:()=>x,P$:()=>D,Rp:()=>m,a$:()=>C,aI:()=>U,fS:()=>M,sb:()=>f,t$:()=>u,wn:()=>S});var a=t(49813);const m=["regression","breaking","lint","r\
emoved","changed","weakened"],s=["fresh","auto","shared"],u=10,g=2**31-2,v={kind:"text",parse:String},c={kind:"path",parse:String},o={kind:"count",parse:n=>(0,a.oA)(n,1e6)},e={kind:"rate",parse:a.WN},
l={kind:"lint levels"},d={kind:"milliseconds",parse:n=>(0,a.oA)(n,g,"a whole number of milliseconds")},$={kind:"count or auto",parse:n=>n==="auto"?n:(0,a.oA)(n,1e3,'"auto" or a whole number')},r=n=>(0,a.
HU)(n,["true","false"])==="true",P={kind:"switch",parse:r},y={kind:"switch or auto",choices:["auto","true","false"],parse:n=>(0,a.HU)(n,["auto","true","false"])==="auto"?"auto":r(n)},I={kind:"rules",choices:m,
parse:n=>n==="none"?[]:(n.match(/[^\s,]+/g)??[n]).map(i=>(0,a.HU)(i,m))};function O(n){return{kind:"choice",choices:n,parse:i=>(0,a.HU)(i,n)}}const N={fixtures:{value:c,default:"evals",help:"The folde\
r of fixtures.",affects:"run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:d,default:3e4,help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},concurrency:{value:$,
help:"How many cases run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{value:O(s),default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<mode>",isInput:!0},sandbox:{
value:y,default:"auto",help:"Which cases run in the sandbox.",affects:"run",flag:"[mode]",isInput:!0},probe:{value:P,default:!1,help:"Also call every tool with generated input, in the sandbox.",affects:"\
run",flag:"",isInput:!0},model_calls:{value:O(["changed","live","none"]),default:"changed",help:"When to ask a model instead of reusing the baseline's answer.",affects:"run",flag:"<mode>",isInput:!0},
on_missing_key:{value:O(["error","skip"]),default:"error",help:"What becomes of a case that needs a model and has no key.",affects:"run"},setup:{value:v,help:"The shell command that builds a checkout \
of the base commit.",affects:"run",flag:"<command>",isInput:!0},min_pass_rate:{value:e,default:1,help:"The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"gate",flag:"<rate>",isInput:!0},
lookback_runs:{value:o,default:1,help:"How many of the newest runs the pass rate is also pooled over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:I,default:["regression","breaking","lint","r\
emoved","weakened"],help:"The differences from the baseline that fail the gate.",affects:"gate",flag:"<rules>",isInput:!0},lint:{value:l,default:{},help:"A level for each lint rule to change.",affects:"\
gate"},tool_list_budget:{value:o,help:"The most bytes that one server's tool definitions may take.",affects:"gate"},history_dir:{value:c,default:".mcp-eval",help:"The folder of stored runs.",affects:"\
storage",flag:"<dir>"},db:{value:c,help:"A SQLite file to store runs in instead.",affects:"storage",flag:"<file>",alias:"db-path"}},S=Object.entries(N),C=Object.fromEntries(S.flatMap(([n,i])=>"default"in
i?[[n,i.default]]:[]));function M(n){return n.replaceAll("_","-")}function U(n,i){return Object.fromEntries(S.flatMap(([h,{affects:p}])=>p===n?[[h,i[h]]]:[]))}function x(n){return U("gate",n)}function D(n){
const i=S.flatMap(([h,p])=>{const T=n(M(h),p)?.trim(),{parse:L}=p.value;return T&&L?[[h,(0,a.ZY)(M(h),T,L)]]:[]});return Object.fromEntries(i)}function f(n){const i=S.flatMap(([h,{value:p}])=>{const T=n[h]??
void 0;return T===void 0?[]:p.kind==="switch"?[[h,T!==!1]]:[[h,p.kind==="rate"&&typeof T=="string"?(0,a.WN)(T):T]]});return Object.fromEntries(i)}}),78552:((A,E,t)=>{t.d(E,{$8:()=>m,Wz:()=>s,bD:()=>u,
eb:()=>a});class a extends Error{name="UsageError"}class m extends a{problems;constructor(v){super(v.map(({file:c,line:o,message:e})=>`${c}${o?`:${o}`:""}: ${e}`).join(`
`)),this.problems=v}}class s extends Error{name="ModelUnavailableError"}function u(g){return g?.message??String(g)}}),49813:((A,E,t)=>{t.d(E,{HU:()=>u,WN:()=>v,ZY:()=>s,oA:()=>g,uK:()=>c});var a=t(78552),
m=t(50110);function s(o,e,l){try{return l(e)}catch(d){throw d instanceof a.eb?new a.eb(`${o} ${d.message}`):d}}function u(o,e){const l=e.find(d=>d===o);if(l)return l;throw new a.eb(`must be one of ${e.
join(", ")}, not "${o}".${(0,m.au)(o,e)}`)}function g(o,e,l="a whole number",d=1){if(/^\d+$/.test(o)&&Number(o)>=d&&Number(o)<=e)return Number(o);throw new a.eb(`must be ${l} from ${d} to ${e}, not "${o}\
".`)}function v(o){const[,e,l]=/^(\d*\.?\d+) ?(%?)$/.exec(o)??[],d=Number(l?`${e}e-2`:e);if(d<=1)return d;throw new a.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as 95%, not "${o}".`)}
function c(o){const[e=0,l=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(o.trim())?.slice(1).map(Number)??[];if(e>=1&&e<=l)return{index:e,total:l};throw new a.eb(`shard must be i/n with i from 1 to n, such as 2/4, no\
t "${o}".`)}}),23992:((A,E,t)=>{t.d(E,{A:()=>a});const a={name:"mcp-eval",version:"1.0.0"}}),50110:((A,E,t)=>{t.d(E,{$Q:()=>u,KN:()=>s,U9:()=>m,XT:()=>g,Z9:()=>c,au:()=>v});var a=t(21916);function m(o,e,l=`${e}\
s`){return`${o} ${o===1?e:l}`}function s(o){return`${Math.floor(o*1e3+1e-9)/10}%`}function u(o,e){return o.length<=e?o:`${o.slice(0,e).replace(/[\ud800-\udbff]$/,"")}\u2026`}function g(o,e=3){const l=o.
slice(0,e).join(", ");return o.length>e?`${l} and ${o.length-e} more`:l}function v(o,e){if(e.length===0)return"";const l=(0,a.kp)(o.toLowerCase(),e);return(0,a.Io)(o.toLowerCase(),l.toLowerCase())<=Math.
max(2,o.length/3)?` Did you mean "${l}"?`:""}function c(o=""){return o.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}})};
