"use strict";exports.id=6428,exports.ids=[6428,7981],exports.modules={56428:((tt,U,t)=>{t.r(U),t.d(U,{runAndWatch:()=>A});var R=t(62170),N=t(5910),P=t(83203);async function A(b,O,r,x){throw await(0,N.watchProject)(
b,{names:r.names,signal:r.signal,onEvent:P.Rh,firstRun:C=>(0,R.evaluateProject)(C,O,r),rerun:(C,J)=>(0,N.evaluateRerun)(C,O,{...r,names:J}),show:x}),r.signal.reason}}),47981:((tt,U,t)=>{t.d(U,{CLIENT_CONFIGS:()=>z,
clientServer:()=>Z,readClientConfig:()=>Y});var R=t(73024),N=t(48161),P=t(76760),A=t(57975),b=t(62791),O=t(13856),r=t(8408),x=t(12384),C=t(43536),J=t(82452);const z=[".mcp.json",".vscode/mcp.json"],V=new Map(
[["stdio",void 0],["local",void 0],["http","http"],["streamablehttp","http"],["sse","sse"]]);async function Y(d,f){if(!(0,R.existsSync)((0,P.resolve)(d,f)))return;const{value:p}=await(0,x.Ge)(f,(0,x.yR)(
d,f)),h=(0,O.OW)(p)?p:{},u=[h.servers,h.mcpServers].filter(O.OW),_=u.length>0?u.flatMap(Object.entries):Object.entries(h).filter(([,D])=>(0,O.OW)(D));return{file:f,servers:Object.fromEntries(_),inputs:[
h.inputs].flat().filter(O.OW)}}function Z(d,f,p){const h=S=>new b.$8(S.map(q=>({file:d.file,message:`Server "${f}": ${q}`}))),u=(0,O.to)(d.servers[f]??null,S=>H(S,d,p));if(!(0,O.OW)(u))throw h(["It mu\
st be an object."]);const _=u.type??u.transport??"stdio",D=String(_).toLowerCase().replace(/[-_]/g,"");if(!V.has(D))throw h([`The type ${JSON.stringify(_)} is not stdio, http or sse.`]);const W=V.get(
D),$=u.url??u.serverUrl??u.httpUrl,B=W||$&&!u.command?{url:$,transport:W,headers:G(u.headers)}:{command:u.command,args:G(u.args),env:G(u.env),cwd:u.cwd},Q=Object.fromEntries(Object.entries(B).filter(([
,S])=>S!==void 0)),F={file:d.file,value:Q,origins:new WeakMap,problems:[]},j=(0,C.g)((0,J.e)(F,[],r.zU),f),X=F.problems.length>0?F.problems.map(({message:S})=>S):(0,C.Q)(j);if(X.length>0)throw h(X);return j.
command?{...j,env:{...k(p,u.envFile),...j.env}}:j}function G(d){const f=p=>typeof p=="object"?p:String(p);return Array.isArray(d)?d.map(f):(0,O.OW)(d)?Object.fromEntries(Object.entries(d).flatMap(([p,
h])=>h===null?[]:[[p,f(h)]])):d}function H(d,{inputs:f},p){const h=(0,P.resolve)(p),u=new Map([["workspaceFolder",h],["workspaceRoot",h],["CLAUDE_PROJECT_DIR",h],["workspaceFolderBasename",(0,P.basename)(
h)],["userHome",(0,N.homedir)()],["pathSeparator",P.sep],["/",P.sep]]);return d.replace(/\$\{(input:)?([^{}]*)\}/g,(_,D,W)=>{if(!D)return u.get(W)??_;const $=`MCP_INPUT_${W.toUpperCase().replace(/\W/g,
"_")}`,B=f.find(Q=>Q.id===W)?.default;return typeof B=="string"?`\${${$}:-${B}}`:`\${${$}}`})}function k(d,f){return typeof f!="string"||!(0,R.existsSync)((0,P.resolve)(d,f))?{}:(0,O.to)((0,A.parseEnv)(
(0,x.yR)(d,f)),p=>p.replaceAll("${",()=>"$${"))}}),5910:((tt,U,t)=>{t.d(U,{evaluateRerun:()=>nt,watchProject:()=>q});var R=t(62791),N=t(2837),P=t(62170),A=t(91928),b=t(95721),O=t(36880),r=t(76760),x=t(
28348),C=t(47981),J=t(43051),z=t(45422);const V=150,Y=2e3;class Z{#e;#s;#r;#o="";#a=[];#t=!1;#n=()=>{};constructor(e,s){this.#e=e,this.#s=s,e.addEventListener("abort",()=>this.#n())}async follow({cwd:e,
options:s,settings:n},a=this.#a){const i=s.config?[(0,A.projectPath)(e,s.config)]:J.n,c=new Set([...i,".env",...C.CLIENT_CONFIGS,...a].map(m=>(0,r.resolve)(e,m))),v=(0,r.resolve)(e,n.fixtures),y=[v,...[
...c].sort()];if(y.join("\0")===this.#o)return!1;this.#o=y.join("\0"),this.#a=a;const l=(m,L)=>!c.has((0,r.resolve)(m))&&G((0,r.relative)(v,m),L),E=(0,x.wB)(y,{ignoreInitial:!0,ignored:l});return E.on(
"error",m=>this.#s(`A change may be missed: ${(0,R.bD)(m)}`)),E.on("all",()=>{this.#t=!0,this.#n()}),await new Promise(m=>E.on("ready",m)),await this.close(),this.#r=E,!0}async nextChange(){this.#t||await this.#i();
const e=performance.now()+Y;for(;this.#t&&performance.now()<e;)this.#t=!1,await this.#i(V);return!this.#e.aborted}async close(){await this.#r?.close()}async#i(e){if(this.#e.aborted)return;let s;await new Promise(
n=>{this.#n=n,e!==void 0&&(s=setTimeout(n,e))}),clearTimeout(s)}}function G(o,e){const s=o.split(r.sep);return s[0]===".."?!1:(e?.isDirectory()?s:s.slice(0,-1)).every(z.mU)?e?.isFile()===!0&&!(0,z.LO)(
o):!0}var H=t(73024),k=t(57988),d=t(98438),f=t(82498);const p=/\.(?:[cm]?[jt]sx?|py|rb|php|pl|lua|go|sh|ps1|jar|dll|exe|wasm)$/i,h=/\.[cm]?[jt]sx?$/,u=/\b(?:from|import|require)\s*\(?\s*["'](\.{1,2}\/[^"'\n]*)["']/g,
_=["",".js",".ts",".tsx","/index.js","/index.ts"],D=/^[ \t]*(?:from +(\.*)([\w.]*) +)?import +(\([^)]*|.*)/gm;function W({command:o="",args:e,cwd:s=""},n){const a=(0,r.resolve)(n,s),i=l=>(0,r.resolve)(
a,l),c=e.flatMap(l=>j(i(l))?[l]:l.split(/[\s"';&]+/)),v=c.includes("-m")?c[c.indexOf("-m")+1]:void 0,y=(0,r.isAbsolute)(o)&&(0,r.relative)(n,o).split(r.sep)[0]==="..";return[.../[\\/]/.test(o)&&!y?[o]:
[],...c.filter(l=>p.test(l)&&!/^-|\{\{|:\/\//.test(l)),...v?[a,i("src")].flatMap(l=>F(l,[v,`${v}.__main__`])):[]].map(i).filter(l=>!l.split(r.sep).includes("node_modules"))}function $(o){const e=new Map,
s=o.flatMap(a=>[(0,r.dirname)(a),(0,r.dirname)((0,r.dirname)(a))]),n=new Set(o);for(const a of n){const i=j(a)?(0,H.readFileSync)(a):void 0;if(e.set(a,i?(0,f.s)(i):"missing"),i&&h.test(a))for(const c of B(
a,i.toString()))n.add(c);if(i&&a.endsWith(".py"))for(const c of Q(a,i.toString(),s))n.add(c)}return e}function B(o,e){return[...e.matchAll(u)].flatMap(([,s=""])=>{const n=(0,r.resolve)((0,r.dirname)(o),
s),i=[..._.map(c=>(0,r.resolve)(n+c)),n.replace(/js(x?)$/,"ts$1")].find(j)??n;return h.test(i)?[i]:[]})}function Q(o,e,s){return[...e.matchAll(D)].flatMap(([,n,a,i=""])=>{const c=i.match(/[\w.]+/g)??[],
v=a===void 0?c:[a,...c.map(l=>`${a}.${l}`)];return(n?[(0,r.resolve)(o,"../".repeat(n.length))]:s).flatMap(l=>F(l,v))})}function F(o,e){return e.map(n=>(0,r.join)(o,...n.split("."))).flatMap(n=>[`${n}.\
py`,(0,r.join)(n,"__init__.py")]).filter(j)}function j(o){try{return(0,H.statSync)(o).isFile()}catch{return!1}}async function X(o,e){const{cwd:s,settings:n,variables:a}=o,i=new Set,c=new Map,v=M=>{const K=M.
join("\0"),g=c.get(K);if(g)return g;const w=$(M);for(const T of w.keys())i.add(T);const I=(0,f.s)(JSON.stringify([...w]));return c.set(K,I),I},y=M=>W((0,k.i7)(M,a).spec,s),l=(0,f.s)(JSON.stringify([n,
a])),E=M=>{const{file:K,servers:g,transcript:w}=M,I=(0,H.statSync)((0,r.resolve)(s,K),{throwIfNoEntry:!1})?.mtimeMs,T=v(w?[(0,r.resolve)(s,w)]:g.flatMap(y));return(0,f.s)(JSON.stringify([M,I,T,l]))},{
selected:m}=(0,d._)((await(0,A.loadFixtures)(o)).fixtures,e,void 0,s);return{fingerprints:new Map(m.map(M=>[M.name,E(M)])),files:[...i]}}const S="watch";async function q(o,e){const{names:s=[],signal:n,
onEvent:a,rerun:i,show:c}=e,v=g=>a({type:"notice",message:g}),y=new Z(n,v);let{firstRun:l}=e,E=o,m,L;async function M(){E=await(0,A.openProject)(o.options),await y.follow(E);const g=await X(E,s);return await y.
follow(E,g.files)?M():g}async function K(){const{fingerprints:g}=await M(),w=m===void 0,I=[...g.keys()].filter(et=>m?.get(et)!==g.get(et));let T;return l&&I.length>0?(T=await l(E),l=void 0):I.length>0&&
!w&&(v(`
Changed: ${(0,N.XT)(I)}`),T=await i(E,I)),m=g,T&&await c(T),w||T!==void 0}try{do try{await K()?v("Watching for changes."):L!==void 0&&v("The files are valid again, and no case has changed."),L=void 0}catch(g){
if(n.aborted)return;const w=(0,b.s)(E).text((0,R.bD)(g));w!==L&&v(`${w}
Watching for changes.`),L=w,m??=new Map}while(await y.nextChange())}finally{await y.close()}}async function nt(o,e,s){const{baseline:n}=s,a={...o,settings:{...o.settings,lookback_runs:1}},i=await(0,O.
o)(o,{...s,baseline:n?.state==="found"?n.record:void 0}),c=await(0,P.judgeWithHistory)(a,e,{...i,suite_name:S,partial:!0},s);return await e.save(c.record),c}})};
