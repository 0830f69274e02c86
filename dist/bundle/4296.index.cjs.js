"use strict";exports.id=4296,exports.ids=[4296,7981],exports.modules={47981:((q,b,t)=>{t.d(b,{CLIENT_CONFIGS:()=>E,clientServer:()=>j,readClientConfig:()=>g});var x=t(73024),H=t(48161),w=t(76760),v=t(57975),C=t(62791),
f=t(13856),r=t(8408),R=t(12384),z=t(43536),Y=t(82452);const E=[".mcp.json",".vscode/mcp.json"],O=new Map([["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function g(l,o){
if(!(0,x.existsSync)((0,w.resolve)(l,o)))return;const{value:m}=await(0,R.Ge)(o,(0,R.yR)(l,o)),c=(0,f.OW)(m)?m:{},p=[c.servers,c.mcpServers].filter(f.OW),N=p.length>0?p.flatMap(Object.entries):Object.entries(
c).filter(([,F])=>(0,f.OW)(F));return{file:o,servers:Object.fromEntries(N),inputs:[c.inputs].flat().filter(f.OW)}}function j(l,o,m){const c=$=>new C.$8($.map(tt=>({file:l.file,message:`Server "${o}": ${tt}`}))),
p=(0,f.to)(l.servers[o]??null,$=>P($,l,m));if(!(0,f.OW)(p))throw c(["It must be an object."]);const N=p.type??p.transport??"stdio",F=String(N).toLowerCase().replace(/[-_]/g,"");if(!O.has(F))throw c([`\
The type ${JSON.stringify(N)} is not stdio, http or sse.`]);const K=O.get(F),J=p.url??p.serverUrl??p.httpUrl,Q=K||J&&!p.command?{url:J,transport:K,headers:M(p.headers)}:{command:p.command,args:M(p.args),
env:M(p.env),cwd:p.cwd},Z=Object.fromEntries(Object.entries(Q).filter(([,$])=>$!==void 0)),V={file:l.file,value:Z,origins:new WeakMap,problems:[]},A=(0,z.g)((0,Y.e)(V,[],r.zU),o),k=V.problems.length>0?
V.problems.map(({message:$})=>$):(0,z.Q)(A);if(k.length>0)throw c(k);return A.command?{...A,env:{...B(m,p.envFile),...A.env}}:A}function M(l){const o=m=>typeof m=="object"?m:String(m);return Array.isArray(
l)?l.map(o):(0,f.OW)(l)?Object.fromEntries(Object.entries(l).flatMap(([m,c])=>c===null?[]:[[m,o(c)]])):l}function P(l,{inputs:o},m){const c=(0,w.resolve)(m),p=new Map([["workspaceFolder",c],["workspac\
eRoot",c],["CLAUDE_PROJECT_DIR",c],["workspaceFolderBasename",(0,w.basename)(c)],["userHome",(0,H.homedir)()],["pathSeparator",w.sep],["/",w.sep]]);return l.replace(/\$\{(input:)?([^{}]*)\}/g,(N,F,K)=>{
if(!F)return p.get(K)??N;const J=`MCP_INPUT_${K.toUpperCase().replace(/\W/g,"_")}`,Q=o.find(Z=>Z.id===K)?.default;return typeof Q=="string"?`\${${J}:-${Q}}`:`\${${J}}`})}function B(l,o){return typeof o!=
"string"||!(0,x.existsSync)((0,w.resolve)(l,o))?{}:(0,f.to)((0,v.parseEnv)((0,R.yR)(l,o)),m=>m.replaceAll("${",()=>"$${"))}}),62170:((q,b,t)=>{t.r(b),t.d(b,{NO_BASELINE:()=>v,evaluateProject:()=>r,gateOnHistory:()=>Y,
judgeWithHistory:()=>R,recallOutcome:()=>z});var x=t(76623),H=t(59329),w=t(36880);const v={state:"none"},C=30,f=()=>Promise.all([t.e(6563),t.e(6095)]).then(t.bind(t,66095));async function r(E,O,g={}){
const{baseline:j=v}=g;setImmediate(f);const M=await(0,w.o)(E,{...g,baseline:j.state==="found"?j.record:void 0}),P=await R(E,O,M,g);return await O.save(P.record),P}async function R({settings:E},O,g,{baseline:j=v,
withTrend:M}={}){const P=g.history??await O.before(g,Math.max(E.lookback_runs-1,M?C:0));return(await f()).judgeRun({record:g,baseline:j,history:P,settings:E})}async function z(E,O,g){const j=g.comparison?.
base_run_id,M=j===void 0?void 0:await O.find(j),P=M?{state:"found",record:M}:v,B={...E,settings:{...E.settings,...g.settings}},l=await R(B,O,g,{baseline:P,withTrend:!0});return g.gate?{...l,record:g,comparison:g.
comparison,verdict:g.gate}:l}async function Y(E,O,g=w.H){const{config:j,options:M}=E,P=M.overrides?.lookback_runs??j.settings.lookback_runs??H.t$,B=c=>c.suite_name===g&&!c.shard&&!(g===w.H&&c.partial),
l=!!(M.overrides?.fixtures??j.settings.fixtures),o=await O.newest(c=>B(c)&&c.fixtures===E.settings.fixtures)??(l&&g===w.H?void 0:await O.newest(B)),m=(0,x.A)({record:o,history:o&&await O.before(o,P-1),
comparison:o?.comparison,waivedBy:o?.gate?.waived?.by,settings:{...E.settings,lookback_runs:P,fail_on:o?.settings.fail_on??[]}});return{record:o,verdict:m}}}),5910:((q,b,t)=>{t.d(b,{evaluateRerun:()=>nt,
watchProject:()=>tt});var x=t(62791),H=t(2837),w=t(62170),v=t(91928),C=t(95721),f=t(36880),r=t(76760),R=t(28348),z=t(47981),Y=t(43051),E=t(45422);const O=150,g=2e3;class j{#e;#s;#o;#r="";#a=[];#t=!1;#n=()=>{};constructor(e,s){
this.#e=e,this.#s=s,e.addEventListener("abort",()=>this.#n())}async follow({cwd:e,options:s,settings:n},i=this.#a){const d=s.config?[(0,v.projectPath)(e,s.config)]:Y.n,u=new Set([...d,".env",...z.CLIENT_CONFIGS,
...i].map(S=>(0,r.resolve)(e,S))),y=(0,r.resolve)(e,n.fixtures),_=[y,...[...u].sort()];if(_.join("\0")===this.#r)return!1;this.#r=_.join("\0"),this.#a=i;const h=(S,G)=>!u.has((0,r.resolve)(S))&&M((0,r.
relative)(y,S),G),T=(0,R.wB)(_,{ignoreInitial:!0,ignored:h});return T.on("error",S=>this.#s(`A change may be missed: ${(0,x.bD)(S)}`)),T.on("all",()=>{this.#t=!0,this.#n()}),await new Promise(S=>T.on(
"ready",S)),await this.close(),this.#o=T,!0}async nextChange(){this.#t||await this.#i();const e=performance.now()+g;for(;this.#t&&performance.now()<e;)this.#t=!1,await this.#i(O);return!this.#e.aborted}async close(){
await this.#o?.close()}async#i(e){if(this.#e.aborted)return;let s;await new Promise(n=>{this.#n=n,e!==void 0&&(s=setTimeout(n,e))}),clearTimeout(s)}}function M(a,e){const s=a.split(r.sep);return s[0]===
".."?!1:(e?.isDirectory()?s:s.slice(0,-1)).every(E.mU)?e?.isFile()===!0&&!(0,E.LO)(a):!0}var P=t(73024),B=t(57988),l=t(98438),o=t(82498);const m=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,
c=/\.[cm]?[jt]sx?$/,p=/\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]*)["']/g,N=["",".js",".ts",".tsx","/index.js","/index.ts"],F=/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;function K({
command:a="",args:e,cwd:s=""},n){const i=(0,r.resolve)(n,s),d=h=>(0,r.resolve)(i,h),u=e.flatMap(h=>A(d(h))?[h]:h.split(/[\s"';&]+/)),y=u.includes("-m")?u[u.indexOf("-m")+1]:void 0,_=(0,r.isAbsolute)(a)&&
(0,r.relative)(n,a).split(r.sep)[0]==="..";return[.../[\\/]/.test(a)&&!_?[a]:[],...u.filter(h=>m.test(h)&&!/^-|\{\{|:\/\//.test(h)),...y?[i,d("src")].flatMap(h=>V(h,[y,`${y}.__main__`])):[]].map(d).filter(
h=>!h.split(r.sep).includes("node_modules"))}function J(a){const e=new Map,s=a.flatMap(i=>[(0,r.dirname)(i),(0,r.dirname)((0,r.dirname)(i))]),n=new Set(a);for(const i of n){const d=A(i)?(0,P.readFileSync)(
i):void 0;if(e.set(i,d?(0,o.s)(d):"missing"),d&&c.test(i))for(const u of Q(i,d.toString()))n.add(u);if(d&&i.endsWith(".py"))for(const u of Z(i,d.toString(),s))n.add(u)}return e}function Q(a,e){return[
...e.matchAll(p)].flatMap(([,s=""])=>{const n=(0,r.resolve)((0,r.dirname)(a),s),d=[...N.map(u=>(0,r.resolve)(n+u)),n.replace(/js(x?)$/,"ts$1")].find(A)??n;return c.test(d)?[d]:[]})}function Z(a,e,s){return[
...e.matchAll(F)].flatMap(([,n,i,d=""])=>{const u=d.match(/[\w.]+/g)??[],y=i===void 0?u:[i,...u.map(h=>`${i}.${h}`)];return(n?[(0,r.resolve)(a,"../".repeat(n.length))]:s).flatMap(h=>V(h,y))})}function V(a,e){
return e.map(n=>(0,r.join)(a,...n.split("."))).flatMap(n=>[`${n}.py`,(0,r.join)(n,"__init__.py")]).filter(A)}function A(a){try{return(0,P.statSync)(a).isFile()}catch{return!1}}async function k(a,e){const{
cwd:s,settings:n,variables:i}=a,d=new Set,u=new Map,y=D=>{const X=D.join("\0"),I=u.get(X);if(I)return I;const W=J(D);for(const U of W.keys())d.add(U);const L=(0,o.s)(JSON.stringify([...W]));return u.set(
X,L),L},_=D=>K((0,B.i7)(D,i).spec,s),h=(0,o.s)(JSON.stringify([n,i])),T=D=>{const{file:X,servers:I,transcript:W}=D,L=(0,P.statSync)((0,r.resolve)(s,X),{throwIfNoEntry:!1})?.mtimeMs,U=y(W?[(0,r.resolve)(
s,W)]:I.flatMap(_));return(0,o.s)(JSON.stringify([D,L,U,h]))},{selected:S}=(0,l._)((await(0,v.loadFixtures)(a)).fixtures,e,void 0,s);return{fingerprints:new Map(S.map(D=>[D.name,T(D)])),files:[...d]}}
const $="watch";async function tt(a,e){const{names:s=[],signal:n,onEvent:i,rerun:d,show:u}=e,y=I=>i({type:"notice",message:I}),_=new j(n,y);let{firstRun:h}=e,T=a,S,G;async function D(){T=await(0,v.openProject)(
a.options),await _.follow(T);const I=await k(T,s);return await _.follow(T,I.files)?D():I}async function X(){const{fingerprints:I}=await D(),W=S===void 0,L=[...I.keys()].filter(et=>S?.get(et)!==I.get(et));
let U;return h&&L.length>0?(U=await h(T),h=void 0):L.length>0&&!W&&(y(`
Changed: ${(0,H.XT)(L)}`),U=await d(T,L)),S=I,U&&await u(U),W||U!==void 0}try{do try{await X()?y("Watching for changes."):G!==void 0&&y("The files are valid again, and no case has changed."),G=void 0}catch(I){
if(n.aborted)return;const W=(0,C.s)(T).text((0,x.bD)(I));W!==G&&y(`${W}
Watching for changes.`),G=W,S??=new Map}while(await _.nextChange())}finally{await _.close()}}async function nt(a,e,s){const{baseline:n}=s,i={...a,settings:{...a.settings,lookback_runs:1}},d=await(0,f.
o)(a,{...s,baseline:n?.state==="found"?n.record:void 0}),u=await(0,w.judgeWithHistory)(i,e,{...d,suite_name:$,partial:!0},s);return await e.save(u.record),u}}),85273:((q,b,t)=>{t.d(b,{$z:()=>H,Oy:()=>w,
ph:()=>x});function x(v,C,f){return v.has(C)||v.set(C,f()),v.get(C)}function H(v,C){const f=new Map;for(const r of v)x(f,C(r),()=>[]).push(r);return f}function w(v,C){let f=0;for(;f<v.length&&v[f]===C[f];)
f++;return f}})};
