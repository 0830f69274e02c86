"use strict";exports.id=4221,exports.ids=[4221,9464],exports.modules={14221:((rt,F,r)=>{r.r(F),r.d(F,{runAndWatch:()=>T});var A=r(38642),B=r(61772),O=r(84980);async function T(G,E,o,L){throw await(0,B.watchProject)(
G,{filter:o,signal:o.signal,onEvent:O.Rh,firstRun:(I,$)=>(0,A.evaluateProject)(I,E,{...o,suite:$,isWatched:!0}),rerun:(I,$,K)=>(0,B.evaluateRerun)(I,E,{...o,names:$,suite:K}),show:L}),o.signal.reason}}),
61772:((rt,F,r)=>{r.d(F,{evaluateRerun:()=>lt,watchProject:()=>ct});var A=r(78552),B=r(50110),O=r(38642),T=r(46384),G=r(39201),E=r(20521),o=r(76760),L=r(28348),I=r(19464),$=r(23596),K=r(30481);const Z=150,
q=2e3;class tt{#e;#n;#r;#o="";#a=[];#t=!1;#s=()=>{};constructor(s,n){this.#e=s,this.#n=n,s.addEventListener("abort",()=>this.#s())}async follow({cwd:s,options:n,settings:t},i=this.#a){const h=n.config?
[(0,T.projectPath)(s,n.config)]:$.n,v=new Set([...h,".env",...I.CLIENT_CONFIGS,...i].map(a=>(0,o.resolve)(s,a))),m=(0,o.resolve)(s,t.fixtures),y=[m,...[...v].sort()];if(y.join("\0")===this.#o)return!1;
this.#o=y.join("\0"),this.#a=i;const j=(a,D)=>!v.has((0,o.resolve)(a))&&H((0,o.relative)(m,a),D),g=(0,L.wB)(y,{ignoreInitial:!0,ignored:j});return g.on("error",a=>this.#n(`A change may be missed: ${(0,A.
bD)(a)}`)),g.on("all",()=>{this.#t=!0,this.#s()}),await new Promise(a=>g.on("ready",a)),await this.close(),this.#r=g,!0}async nextChange(){this.#t||await this.#i();const s=performance.now()+q;for(;this.#t&&
performance.now()<s;)this.#t=!1,await this.#i(Z);return!this.#e.aborted}async close(){await this.#r?.close()}async#i(s){if(this.#e.aborted)return;let n;await new Promise(t=>{this.#s=t,s!==void 0&&(n=setTimeout(
t,s))}),clearTimeout(n)}}function H(e,s){const n=e.split(o.sep);return n[0]===".."?!1:(s?.isDirectory()?n:n.slice(0,-1)).every(K.mU)?s?.isFile()===!0&&!(0,K.LO)(e):!0}var C=r(73024),et=r(87860),l=r(51917),
d=r(54090),u=r(28139),p=r(78285);const f=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,P=/\.[cm]?[jt]sx?$/,R=["from","import","require"],_=["",".js",".ts",".tsx","/index.js","/ind\
ex.ts"],x=/^[\p{L}_][\p{L}\p{N}_]*$/u;function b({command:e="",args:s,cwd:n=""},t){const i=(0,o.resolve)(t,n),h=a=>(0,o.resolve)(i,a),v=s.flatMap(a=>X(h(a))?[a]:a.split(/[\s"';&]+/)),m=v.includes("-m")?
v[v.indexOf("-m")+1]:void 0,y=(0,o.isAbsolute)(e)&&(0,o.relative)(t,e).split(o.sep)[0]==="..",j=[.../[\\/]/.test(e)&&!y?[e]:[],...v.filter(a=>f.test(a)&&!/^-|\{\{|:\/\//.test(a)),...m?[i,h("src")].flatMap(
a=>st(a,[m,`${m}.__main__`])):[]].map(h).filter(a=>!a.split(o.sep).includes("node_modules")),g=j.filter(a=>a.endsWith(".py")).flatMap(a=>[(0,o.dirname)(a),i]);return[...new Set([...j,...g.map(a=>(0,o.
join)(a,o.sep))])]}function Q(e){const s=new Map,n=new Set(e.flatMap(t=>t.endsWith(o.sep)?V(t):[t]));for(const t of n){const i=X(t)?(0,C.readFileSync)(t):void 0;if(s.set(t,i?(0,u.s)(i):"missing"),i&&P.
test(t))for(const h of z(t,i.toString()))n.add(h)}return s}function z(e,s){return(e.endsWith(".tsx")?[!0,!1]:[!e.endsWith("ts")]).flatMap(t=>[...U(s,t)]).flatMap(t=>{const i=(0,o.resolve)((0,o.dirname)(
e),t),v=[..._.map(m=>(0,o.resolve)(i+m)),i.replace(/js(x?)$/,"ts$1")].find(X)??i;return P.test(v)?[v]:[]})}function*U(e,s){let n="";for(const{type:t,value:i}of(0,p.A)(e,{jsx:s}))if(!(t==="WhiteSpace"||
t==="LineTerminatorSequence"||t.endsWith("Comment"))){if((t==="StringLiteral"||t==="NoSubstitutionTemplate")&&R.includes(n)){const h=i.slice(1,-1);/^\.\.?(?:\/|$)/.test(h)&&(yield h)}i!=="("&&(n=i)}}function V(e){
return W(e).flatMap(s=>{const n=(0,o.join)(e,s.name);if(!s.isDirectory())return s.name.endsWith(".py")?[n]:[];const t=s.name==="node_modules"||X((0,o.join)(n,"pyvenv.cfg"));return x.test(s.name)&&!t?V(
n):[]})}function W(e){try{return(0,C.readdirSync)(e,{withFileTypes:!0})}catch{return[]}}function st(e,s){return s.map(t=>(0,o.join)(e,...t.split("."))).flatMap(t=>[`${t}.py`,(0,o.join)(t,"__init__.py")]).
filter(X)}function X(e){try{return(0,C.statSync)(e).isFile()}catch{return!1}}async function at(e,s){const{cwd:n,settings:t,variables:i}=e,h=new Set,v=new Map,m=c=>{const M=c.join("\0"),N=v.get(M);if(N)
return N;const w=Q(c);for(const J of w.keys())h.add(J);const S=(0,u.s)(JSON.stringify([...w]));return v.set(M,S),S},y=new Map,j=c=>(0,d.ph)(y,c,()=>b((0,l.i7)(c,i).spec,n)),g=(0,u.s)(JSON.stringify([t,
i])),a=c=>{const{file:M,servers:N,transcript:w}=c,S=(0,C.statSync)((0,o.resolve)(n,M),{throwIfNoEntry:!1})?.mtimeMs,J=m(w?[(0,o.resolve)(n,w)]:N.flatMap(j)),ft=Object.values(c.files).flatMap(Y=>typeof Y==
"string"?[]:ot((0,o.resolve)(n,Y.from))),dt=[...new Set(c.steps.flatMap(Y=>Y.file?(0,o.resolve)(n,Y.file):[]))];return(0,u.s)(JSON.stringify([c,S,J,m([...ft,...dt]),g]))},D=await(0,T.loadFixtures)(e),
{selected:k}=(0,et._H)(D.fixtures,s,n,(0,T.hasProbes)(e)),nt=new Map(k.map(c=>[c.name,a(c)]));return{suite:D,fingerprints:nt,files:[...h]}}function ot(e){return(0,C.statSync)(e).isDirectory()?(0,C.readdirSync)(
e).flatMap(s=>ot((0,o.join)(e,s))):[e]}const it="watch";async function ct(e,s){const{filter:n={},signal:t,onEvent:i,rerun:h,show:v}=s,m=c=>i({type:"notice",message:c}),y=new tt(t,m);let{firstRun:j}=s,
g=e,a,D;async function k(){g=await(0,T.openProject)(e.options),await y.follow(g);const c=await at(g,n);return await y.follow(g,c.files)?k():c}async function nt(){const{suite:c,fingerprints:M}=await k(),
N=a===void 0,w=[...M.keys()].filter(J=>a?.get(J)!==M.get(J));let S;return j&&w.length>0?(S=await j(g,c),j=void 0):w.length>0&&!N&&(m(`
Changed: ${(0,B.XT)(w)}`),S=await h(g,w,c)),a=M,S&&await v(S),N||S!==void 0}try{do try{await nt()?m("Watching for changes."):D!==void 0&&m("The files are valid again, and no case has changed."),D=void 0}catch(c){
if(t.aborted)return;const M=(0,G.sD)(g).text((0,A.bD)(c));M!==D&&m(`${M}
Watching for changes.`),D=M,a??=new Map}while(await y.nextChange())}finally{await y.close()}}async function lt(e,s,n){const{baseline:t}=n,i={...e,settings:{...e.settings,lookback_runs:1}},h=await(0,E.
og)(e,{...n,baseline:t?.state==="found"?t.record:void 0}),v=await(0,O.decideWithHistory)(i,s,{...h,suite_name:it,partial:!0},n);return await s.save(v.record),v}}),19464:((rt,F,r)=>{r.d(F,{CLIENT_CONFIGS:()=>K,
clientServer:()=>tt,readClientConfig:()=>q});var A=r(73024),B=r(48161),O=r(76760),T=r(57975),G=r(78552),E=r(59553),o=r(61839),L=r(8478),I=r(12409),$=r(11033);const K=[".mcp.json",".vscode/mcp.json"],Z=new Map(
[["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function q(l,d){if(!(0,A.existsSync)((0,O.resolve)(l,d)))return;const{value:u}=await(0,L.Ge)(d,(0,L.yR)(
l,d)),p=(0,E.D7)(u),f=[p.servers,p.mcpServers].filter(E.OW),P=f.length>0?f.flatMap(Object.entries):Object.entries(p).filter(([,R])=>(0,E.OW)(R));return{file:d,servers:Object.fromEntries(P),inputs:[p.inputs].
flat().filter(E.OW)}}function tt(l,d,u){const p=W=>new G.$8(W.map(st=>({file:l.file,message:`Server "${d}": ${st}`}))),f=(0,E.to)(l.servers[d]??null,W=>C(W,l,u));if(!(0,E.OW)(f))throw p(["It must be a\
n object."]);const P=f.type??f.transport??"stdio",R=String(P).toLowerCase().replace(/[-_]/g,"");if(!Z.has(R))throw p([`The type ${JSON.stringify(P)} is not stdio, http or sse.`]);const _=Z.get(R),x=f.
url??f.serverUrl??f.httpUrl,b=_||x&&!f.command?{url:x,transport:_,headers:H(f.headers)}:{command:f.command,args:H(f.args),env:H(f.env),cwd:f.cwd},Q=Object.fromEntries(Object.entries(b).filter(([,W])=>W!==
void 0)),z={file:l.file,value:Q,origins:new WeakMap,problems:[]},U=(0,I.gh)((0,$.e)(z,[],o.zU),d),V=z.problems.length>0?z.problems.map(({message:W})=>W):(0,I.Q0)(U);if(V.length>0)throw p(V);return U.command?
{...U,env:{...et(u,f.envFile),...U.env}}:U}function H(l){const d=u=>typeof u=="object"?u:String(u);return Array.isArray(l)?l.map(d):(0,E.OW)(l)?Object.fromEntries(Object.entries(l).flatMap(([u,p])=>p===
null?[]:[[u,d(p)]])):l}function C(l,{inputs:d},u){const p=(0,O.resolve)(u),f=new Map([["workspaceFolder",p],["workspaceRoot",p],["CLAUDE_PROJECT_DIR",p],["workspaceFolderBasename",(0,O.basename)(p)],[
"userHome",(0,B.homedir)()],["pathSeparator",O.sep],["/",O.sep]]);return l.replace(/\$\{(input:)?([^{}]*)\}/g,(P,R,_)=>{if(!R)return f.get(_)??P;const x=`MCP_INPUT_${_.toUpperCase().replace(/\W/g,"_")}`,
b=d.find(Q=>Q.id===_)?.default;return typeof b=="string"?`\${${x}:-${b}}`:`\${${x}}`})}function et(l,d){return typeof d!="string"||!(0,A.existsSync)((0,O.resolve)(l,d))?{}:(0,E.to)((0,T.parseEnv)((0,L.
yR)(l,d)),u=>u.replaceAll("${",()=>"$${"))}})};
