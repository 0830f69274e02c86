"use strict";exports.id=1772,exports.ids=[1772,8642,9464],exports.modules={29709:((st,$,t)=>{t.d($,{N:()=>T,O:()=>N});var _=t(72932);function N({config:w,options:D}){const g={..._.a$,...w.settings};return{gate:(0,_.
K$)(g),timeout:g.timeout,mask:w.mask,probe:g.probe,probe_skip:w.probe?.skip??[],overridden:Object.keys(D.overrides??{})}}function T(w,D){return!w?.configured?.probe||D.options.overrides?.probe!==void 0?
D:{...D,settings:{...D.settings,probe:!0}}}}),38642:((st,$,t)=>{t.r($),t.d($,{NO_BASELINE:()=>i,decideWithHistory:()=>B,evaluateProject:()=>z,gateOnHistory:()=>Y,recallOutcome:()=>Q});var _=t(72932),N=t(
53698),T=t(96395),w=t(29709),D=t(58466),g=t(20521);const i={state:"none"},K=30,H=()=>Promise.all([t.e(8815),t.e(5725),t.e(8671),t.e(6458),t.e(4106)]).then(t.bind(t,36458));async function z(v,m,f={}){const{
baseline:r=i,made:c}=f;setImmediate(H),c||(0,D.beginIn)(v,(0,D.attemptName)(f));const l=r.state==="found"?r.record:void 0,u=c??await(0,g.og)((0,w.N)(l,v),{...f,baseline:l}),d=await B(v,m,u,f);return await m.
save(d.record),d}async function B(v,m,f,{baseline:r=i,withTrend:c}={}){const{settings:l,env:u}=v,d=Math.max(l.lookback_runs,r.state==="found"?r.record.settings.lookback_runs:1),O=f.history??await m.before(
f,Math.max(d-1,c?K:0)),I=(0,w.O)(v),C={...f,configured:{...I,...f.configured,gate:I.gate,overridden:I.overridden}};return(await H()).decideOutcome({record:C,baseline:r,history:O,settings:l,isCi:(0,g.Xt)(
u)})}async function Q(v,m,f){const r=f.comparison?.base_run_id,c=r===void 0?void 0:await m.find(r),l=c?{state:"found",record:c}:i,u={...v,settings:{...v.settings,...f.settings}},d=await B(u,m,f,{baseline:l,
withTrend:!0});return f.gate?{...d,record:f,comparison:f.comparison,verdict:f.gate}:d}async function Y(v,m,f=g.HO){const{config:r,options:c}=v,l=c.overrides?.lookback_runs??r.settings.lookback_runs??_.
t$,u=S=>f===g.HO?(0,g.gl)(S):S.suite_name===f&&!S.shard,d=!!(c.overrides?.fixtures??r.settings.fixtures),O=await m.newest(S=>u(S)&&S.fixtures===v.settings.fixtures)??(d&&f===g.HO?void 0:await m.newest(
u)),{min_pass_rate:I}=v.settings,C={...(0,D.attemptOf)(v,f),fixtures:c.overrides?.fixtures&&v.settings.fixtures};if(O&&(0,T.mt)(C,O.started_at))return{record:O,verdict:(0,N.Mr)("the newest run did not\
 finish, or could not be stored. Run it again",I)};const A=(0,N.Au)({record:O,history:O&&await m.before(O,l-1),settings:{...v.settings,lookback_runs:l},isCi:(0,g.Xt)(v.env)}),F=[...O?.gate?.reasons.filter(
S=>k(S,O))??[],...A.reasons];return{record:O,verdict:{...A,passed:F.length===0,reasons:F,waived:O?.gate?.waived}}}function k({rule:v},{settings:m,passed:f,total_cases:r}){return v==="pass_rate"?f/r>=m.
min_pass_rate:["baseline","probes",..._.Rp].includes(v)}}),61772:((st,$,t)=>{t.d($,{evaluateRerun:()=>lt,watchProject:()=>ct});var _=t(78552),N=t(50110),T=t(38642),w=t(46384),D=t(39201),g=t(20521),i=t(
76760),K=t(28348),H=t(19464),z=t(23596),B=t(30481);const Q=150,Y=2e3;class k{#e;#n;#o;#r="";#i=[];#t=!1;#s=()=>{};constructor(n,o){this.#e=n,this.#n=o,n.addEventListener("abort",()=>this.#s())}async follow({
cwd:n,options:o,settings:e},h=this.#i){const E=o.config?[(0,w.projectPath)(n,o.config)]:z.n,y=new Set([...E,".env",...H.CLIENT_CONFIGS,...h].map(a=>(0,i.resolve)(n,a))),M=(0,i.resolve)(n,e.fixtures),W=[
M,...[...y].sort()];if(W.join("\0")===this.#r)return!1;this.#r=W.join("\0"),this.#i=h;const R=(a,U)=>!y.has((0,i.resolve)(a))&&v((0,i.relative)(M,a),U),P=(0,K.wB)(W,{ignoreInitial:!0,ignored:R});return P.
on("error",a=>this.#n(`A change may be missed: ${(0,_.bD)(a)}`)),P.on("all",()=>{this.#t=!0,this.#s()}),await new Promise(a=>P.on("ready",a)),await this.close(),this.#o=P,!0}async nextChange(){this.#t||
await this.#a();const n=performance.now()+Y;for(;this.#t&&performance.now()<n;)this.#t=!1,await this.#a(Q);return!this.#e.aborted}async close(){await this.#o?.close()}async#a(n){if(this.#e.aborted)return;
let o;await new Promise(e=>{this.#s=e,n!==void 0&&(o=setTimeout(e,n))}),clearTimeout(o)}}function v(s,n){const o=s.split(i.sep);return o[0]===".."?!1:(n?.isDirectory()?o:o.slice(0,-1)).every(B.mU)?n?.
isFile()===!0&&!(0,B.LO)(s):!0}var m=t(73024),f=t(87860),r=t(51917),c=t(54090),l=t(28139),u=t(78285);const d=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,O=/\.[cm]?[jt]sx?$/,I=["\
from","import","require"],C=["",".js",".ts",".tsx","/index.js","/index.ts"],A=/^[\p{L}_][\p{L}\p{N}_]*$/u;function J({command:s="",args:n,cwd:o=""},e){const h=(0,i.resolve)(e,o),E=a=>(0,i.resolve)(h,a),
y=n.flatMap(a=>q(E(a))?[a]:a.split(/[\s"';&]+/)),M=y.includes("-m")?y[y.indexOf("-m")+1]:void 0,W=(0,i.isAbsolute)(s)&&(0,i.relative)(e,s).split(i.sep)[0]==="..",R=[.../[\\/]/.test(s)&&!W?[s]:[],...y.
filter(a=>d.test(a)&&!/^-|\{\{|:\/\//.test(a)),...M?[h,E("src")].flatMap(a=>nt(a,[M,`${M}.__main__`])):[]].map(E).filter(a=>!a.split(i.sep).includes("node_modules")),P=R.filter(a=>a.endsWith(".py")).flatMap(
a=>[(0,i.dirname)(a),h]);return[...new Set([...R,...P.map(a=>(0,i.join)(a,i.sep))])]}function F(s){const n=new Map,o=new Set(s.flatMap(e=>e.endsWith(i.sep)?Z(e):[e]));for(const e of o){const h=q(e)?(0,m.
readFileSync)(e):void 0;if(n.set(e,h?(0,l.s)(h):"missing"),h&&O.test(e))for(const E of S(e,h.toString()))o.add(E)}return n}function S(s,n){return(s.endsWith(".tsx")?[!0,!1]:[!s.endsWith("ts")]).flatMap(
e=>[...G(n,e)]).flatMap(e=>{const h=(0,i.resolve)((0,i.dirname)(s),e),y=[...C.map(M=>(0,i.resolve)(h+M)),h.replace(/js(x?)$/,"ts$1")].find(q)??h;return O.test(y)?[y]:[]})}function*G(s,n){let o="";for(const{
type:e,value:h}of(0,u.A)(s,{jsx:n}))if(!(e==="WhiteSpace"||e==="LineTerminatorSequence"||e.endsWith("Comment"))){if((e==="StringLiteral"||e==="NoSubstitutionTemplate")&&I.includes(o)){const E=h.slice(
1,-1);/^\.\.?(?:\/|$)/.test(E)&&(yield E)}h!=="("&&(o=h)}}function Z(s){return b(s).flatMap(n=>{const o=(0,i.join)(s,n.name);if(!n.isDirectory())return n.name.endsWith(".py")?[o]:[];const e=n.name==="\
node_modules"||q((0,i.join)(o,"pyvenv.cfg"));return A.test(n.name)&&!e?Z(o):[]})}function b(s){try{return(0,m.readdirSync)(s,{withFileTypes:!0})}catch{return[]}}function nt(s,n){return n.map(e=>(0,i.join)(
s,...e.split("."))).flatMap(e=>[`${e}.py`,(0,i.join)(e,"__init__.py")]).filter(q)}function q(s){try{return(0,m.statSync)(s).isFile()}catch{return!1}}async function it(s,n){const{cwd:o,settings:e,variables:h}=s,
E=new Set,y=new Map,M=p=>{const j=p.join("\0"),X=y.get(j);if(X)return X;const L=F(p);for(const V of L.keys())E.add(V);const x=(0,l.s)(JSON.stringify([...L]));return y.set(j,x),x},W=new Map,R=p=>(0,c.ph)(
W,p,()=>J((0,r.i7)(p,h).spec,o)),P=(0,l.s)(JSON.stringify([e,h])),a=p=>{const{file:j,servers:X,transcript:L}=p,x=(0,m.statSync)((0,i.resolve)(o,j),{throwIfNoEntry:!1})?.mtimeMs,V=M(L?[(0,i.resolve)(o,
L)]:X.flatMap(R)),dt=Object.values(p.files).flatMap(tt=>typeof tt=="string"?[]:rt((0,i.resolve)(o,tt.from))),ft=[...new Set(p.steps.flatMap(tt=>tt.file?(0,i.resolve)(o,tt.file):[]))];return(0,l.s)(JSON.
stringify([p,x,V,M([...dt,...ft]),P]))},U=await(0,w.loadFixtures)(s),{selected:et}=(0,f._H)(U.fixtures,n,o,(0,w.hasProbes)(s)),ot=new Map(et.map(p=>[p.name,a(p)]));return{suite:U,fingerprints:ot,files:[
...E]}}function rt(s){return(0,m.statSync)(s).isDirectory()?(0,m.readdirSync)(s).flatMap(n=>rt((0,i.join)(s,n))):[s]}const at="watch";async function ct(s,n){const{filter:o={},signal:e,onEvent:h,rerun:E,
show:y}=n,M=p=>h({type:"notice",message:p}),W=new k(e,M);let{firstRun:R}=n,P=s,a,U;async function et(){P=await(0,w.openProject)(s.options),await W.follow(P);const p=await it(P,o);return await W.follow(
P,p.files)?et():p}async function ot(){const{suite:p,fingerprints:j}=await et(),X=a===void 0,L=[...j.keys()].filter(V=>a?.get(V)!==j.get(V));let x;return R&&L.length>0?(x=await R(P,p),R=void 0):L.length>
0&&!X&&(M(`
Changed: ${(0,N.XT)(L)}`),x=await E(P,L,p)),a=j,x&&await y(x),X||x!==void 0}try{do try{await ot()?M("Watching for changes."):U!==void 0&&M("The files are valid again, and no case has changed."),U=void 0}catch(p){
if(e.aborted)return;const j=(0,D.sD)(P).text((0,_.bD)(p));j!==U&&M(`${j}
Watching for changes.`),U=j,a??=new Map}while(await W.nextChange())}finally{await W.close()}}async function lt(s,n,o){const{baseline:e}=o,h={...s,settings:{...s.settings,lookback_runs:1}},E=await(0,g.
og)(s,{...o,baseline:e?.state==="found"?e.record:void 0}),y=await(0,T.decideWithHistory)(h,n,{...E,suite_name:at,partial:!0},o);return await n.save(y.record),y}}),19464:((st,$,t)=>{t.d($,{CLIENT_CONFIGS:()=>B,
clientServer:()=>k,readClientConfig:()=>Y});var _=t(73024),N=t(48161),T=t(76760),w=t(57975),D=t(78552),g=t(59553),i=t(61839),K=t(8478),H=t(12409),z=t(11033);const B=[".mcp.json",".vscode/mcp.json"],Q=new Map(
[["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function Y(r,c){if(!(0,_.existsSync)((0,T.resolve)(r,c)))return;const{value:l}=await(0,K.Ge)(c,(0,K.yR)(
r,c)),u=(0,g.D7)(l),d=[u.servers,u.mcpServers].filter(g.OW),O=d.length>0?d.flatMap(Object.entries):Object.entries(u).filter(([,I])=>(0,g.OW)(I));return{file:c,servers:Object.fromEntries(O),inputs:[u.inputs].
flat().filter(g.OW)}}function k(r,c,l){const u=b=>new D.$8(b.map(nt=>({file:r.file,message:`Server "${c}": ${nt}`}))),d=(0,g.to)(r.servers[c]??null,b=>m(b,r,l));if(!(0,g.OW)(d))throw u(["It must be an\
 object."]);const O=d.type??d.transport??"stdio",I=String(O).toLowerCase().replace(/[-_]/g,"");if(!Q.has(I))throw u([`The type ${JSON.stringify(O)} is not stdio, http or sse.`]);const C=Q.get(I),A=d.url??
d.serverUrl??d.httpUrl,J=C||A&&!d.command?{url:A,transport:C,headers:v(d.headers)}:{command:d.command,args:v(d.args),env:v(d.env),cwd:d.cwd},F=Object.fromEntries(Object.entries(J).filter(([,b])=>b!==void 0)),
S={file:r.file,value:F,origins:new WeakMap,problems:[]},G=(0,H.gh)((0,z.e)(S,[],i.zU),c),Z=S.problems.length>0?S.problems.map(({message:b})=>b):(0,H.Q0)(G);if(Z.length>0)throw u(Z);return G.command?{...G,
env:{...f(l,d.envFile),...G.env}}:G}function v(r){const c=l=>typeof l=="object"?l:String(l);return Array.isArray(r)?r.map(c):(0,g.OW)(r)?Object.fromEntries(Object.entries(r).flatMap(([l,u])=>u===null?
[]:[[l,c(u)]])):r}function m(r,{inputs:c},l){const u=(0,T.resolve)(l),d=new Map([["workspaceFolder",u],["workspaceRoot",u],["CLAUDE_PROJECT_DIR",u],["workspaceFolderBasename",(0,T.basename)(u)],["user\
Home",(0,N.homedir)()],["pathSeparator",T.sep],["/",T.sep]]);return r.replace(/\$\{(input:)?([^{}]*)\}/g,(O,I,C)=>{if(!I)return d.get(C)??O;const A=`MCP_INPUT_${C.toUpperCase().replace(/\W/g,"_")}`,J=c.
find(F=>F.id===C)?.default;return typeof J=="string"?`\${${A}:-${J}}`:`\${${A}}`})}function f(r,c){return typeof c!="string"||!(0,_.existsSync)((0,T.resolve)(r,c))?{}:(0,g.to)((0,w.parseEnv)((0,K.yR)(
r,c)),l=>l.replaceAll("${",()=>"$${"))}})};
