"use strict";exports.id=255,exports.ids=[255],exports.modules={89705:((x,C,t)=>{t.d(C,{l:()=>M,n:()=>m});var A=t(59553);const S=Symbol("source");function M(_,g){const p=(a,h)=>{!(0,A.OW)(a)||!(0,A.OW)(a.result)||(a.
result[S]={text:g,path:[...h,"result"]})};p(_,[]),p(_.result,["result"])}function m(_,g){const p=_[S];return p&&(0,A.BD)(p.text,[...p.path,...g])}}),86531:((x,C,t)=>{t.d(C,{AI:()=>p,VE:()=>h,c2:()=>l,
fv:()=>a,gP:()=>_,pe:()=>e,pw:()=>g,sL:()=>s,sR:()=>m,zD:()=>o});var A=t(58500),S=t(78552),M=t(61509);const m=150;class _ extends Error{kind;constructor(d,P,c){super(P,{cause:c}),this.kind=d}}class g extends _{constructor(d,P,c){
super("timeout",`Timed out after ${P} ms during ${d}${c}`)}}function p(r){return[r,n(r)].find(d=>d instanceof _)?.kind}const a=100*1024*1024;function h(){const r=`${a/1024/1024} MB`;return new _("prot\
ocol",`The server sent a message over the size limit of ${r}`)}const s=5;function e(r){return[...new Set(r)].slice(0,s)}function o(r){const d=new Set;let P,c;r.lost.then(I=>{P=I;for(const R of d)R(I)});
const v=()=>c?`. Earlier: ${c}`:r.noise[0]?`. The server's stdout had a line that is not an MCP message: ${r.noise[0]}`:"";function E(I,{timeout:R,signal:y},j){const L=new AbortController,{promise:D,resolve:i,
reject:u}=(0,M.y)(),T=K=>{u(K),L.abort()},B=K=>T(new _(f(K),`${O(K)} during ${I}`,K)),W=()=>T(new g(I,R,v())),w=()=>T(y?.reason),U=setTimeout(W,R);return y?.addEventListener("abort",w),d.add(B),y?.aborted?
w():P?B(P):j(L.signal).then(i,async K=>{n(K)&&await(0,A.setTimeout)(m),B(K)}),D.finally(()=>{clearTimeout(U),y?.removeEventListener("abort",w),d.delete(B)})}return{watch:E,noteOddity(I){c=I.message}}}
const n=r=>r?.cause;function l(r){return r instanceof _?l(r.cause):r?.status}function f(r){return p(r)??(n(r)&&!l(r)?"crash":"protocol")}function O(r){const d=n(r),P=l(r),c=P?`HTTP ${P}`:d?.message||d?.
code;return`${(0,S.bD)(r).trim()}${c?` (${c})`:""}`}}),60683:((x,C,t)=>{t.d(C,{RR:()=>M,YE:()=>h,eC:()=>p,gO:()=>m,r7:()=>g});var A=t(31421),S=t(73024);const M=process.platform!=="win32";function m(s){
return _(s).flatMap(e=>[e,...m(e)])}function _(s){if(!M)return[];try{return(process.platform==="linux"?(0,S.readdirSync)(`/proc/${s}/task`).map(o=>(0,S.readFileSync)(`/proc/${s}/task/${o}/children`,"u\
tf8")):[(0,A.spawnSync)("pgrep",["-P",String(s)],{encoding:"utf8"}).stdout]).join(" ").match(/\d+/g)?.map(Number)??[]}catch{return[]}}function g(s,e,o){const n=[-s,...e.flatMap(l=>[-l,...o==="SIGTERM"?
[]:[l]])];return p(n,o)}function p(s,e){return s.filter(o=>a(o,e)).length>0}function a(s,e){try{return process.kill(s,e)}catch{return!1}}function h(s){(0,A.spawnSync)("taskkill",["/pid",String(s),"/T",
"/F"],{windowsHide:!0})}}),36098:((x,C,t)=>{t.d(C,{T:()=>s});var A=t(73024),S=t(58500),M=t(80546),m=t(60683);const _=64*1024,g=1500,p=100,a=new Set,h=()=>{for(const e of a)e.kill()};class s{child;ended;#i;#n;#s=Buffer.
alloc(0);#t=[];#a;constructor({command:o,args:n,cwd:l,env:f,shell:O,launches:r}){if(!(0,A.existsSync)(l))throw new Error(`The working directory ${l} does not exist`);if(r?.isFound===!1)throw new Error(
`The server could not be started (command not found: ${r.command})`);this.#n=r!==void 0;const d={cwd:l,env:f,shell:O,detached:m.RR,windowsHide:!0};this.child=M(o,n,d),this.child.stdin.on("error",()=>{}),
this.keepLog(this.child.stderr),this.#i=new Promise(P=>this.child.on("close",P)),this.ended=new Promise(P=>{this.child.on("error",c=>P(`could not be started (${c.code==="ENOENT"?`command not found: ${o}`:
c.message})`)),this.child.on("exit",async()=>{await this.#r(p),P(this.#c())})}),a.size===0&&process.on("exit",h),a.add(this)}keepLog(o){o.on("data",n=>{this.#s=Buffer.concat([this.#s,n]).subarray(-_)})}log(){
return this.#s.toString()}crash(){return this.#e()||this.child.exitCode===0?void 0:this.#c()}stop(){return this.#a??=this.#d(),this.#a}kill(){const{pid:o}=this.child;o!==void 0&&(m.RR?(0,m.r7)(o,[...this.#t,
...this.#o()],"SIGKILL"):this.#e()&&(0,m.YE)(o))}async#d(){const{pid:o,stdin:n,stdout:l,stderr:f}=this.child;if(o!==void 0){this.#t=this.#o(),n.end();const O=()=>(0,m.r7)(o,this.#t,"SIGTERM");this.#n&&
(0,m.eC)(this.#t,"SIGTERM")?this.child.once("exit",O):m.RR?O():this.kill(),await this.#r(g),this.#n&&(0,m.eC)(this.#o(),"SIGKILL")&&await this.#r(g),this.kill(),await this.ended;for(let r=0;r<10&&m.RR&&
(0,m.r7)(o,this.#t,0);r++)await(0,S.setTimeout)(3)}for(const O of[n,l,f])O.destroy();a.delete(this),a.size===0&&process.off("exit",h)}#c(){const{signalCode:o,exitCode:n}=this.child;return o?`was ended\
 by ${o}`:`exited with code ${n}`}#e(){return this.child.exitCode===null&&this.child.signalCode===null}#o(){return this.child.pid!==void 0&&this.#e()?(0,m.gO)(this.child.pid):[]}#r(o){return Promise.race(
[this.#i,(0,S.setTimeout)(o,void 0,{ref:!1})])}}}),39201:((x,C,t)=>{t.d(C,{D:()=>g,s:()=>_});var A=t(21523),S=t(65328),M=t(34731),m=t(51917);function _({variables:a,config:h,settings:s},e=[],o=[]){const n=[
h,...e],l=[...new Set([...n.flatMap(({servers:d})=>d),...o])].flatMap(d=>[a,{}].flatMap(P=>{const{spec:c,secrets:v}=(0,M.sO)(d,P),E=[c,...Object.values(c.identities??{})];return[...v,...E.flatMap(({headers:I,
oauth:R})=>(0,S.o0)({...I,client_secret:R?.client_secret}))]})),f=p(n).flatMap(({api_key:d="",base_url:P=""})=>[a,{}].flatMap(c=>(0,S.o0)({api_key:(0,m.wy)(d,c).text,base_url:(0,m.wy)(P,c).text}))),O=(0,S.
_Z)(s.setup??"").filter(d=>!d.startsWith("$")),r=d=>/\$\{[^}]*\}/.test(d);return(0,A.l)(a,[...new Set([...l,...f,...O])].filter(d=>!r(d)))}function g({env:a,config:h},s){return(0,M.aJ)(a,p([h,...s]))}
function p(a){return[...new Set(a.flatMap(({model:h,judge_model:s})=>[h,s]))].filter(h=>typeof h=="object")}}),21523:((x,C,t)=>{t.d(C,{l:()=>j});var A=t(28139),S=t(59553),M=t(67637),m=t(54090);const _={
n:`
`,r:"\r",t:"	",b:"\b",f:"\f"},g={amp:"&",lt:"<",gt:">",quot:'"',apos:"'"},p=(D,i)=>String.fromCodePoint(Math.min(Number.parseInt(D,i),1114111)),h=[{sign:"\\",pattern:/\\(?:u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[0-3][0-7]{2}|[nrtbf_\W])/g,
decode(D){const i=D.slice(1);return i.length===1?_[i]??i:/^\d/.test(i)?p(i,8):p(i.replace(/^.\{?/,""),16)}},{sign:"%",pattern:/%[\da-f]{2}/gi,decode:D=>p(D.slice(1),16)},{sign:"&",pattern:/&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|amp|lt|gt|quot|apos);/g,
decode:D=>g[D.slice(1,-1)]??(/x/i.test(D)?p(D.slice(3),16):p(D.slice(2),10))},{sign:"'",pattern:/''/g,decode:()=>"'"},{sign:'"',pattern:/""/g,decode:()=>'"'},{sign:`
`,pattern:/\r?\n(?<=(?<![\w+/])[\w+/]{60,76}\r?\n)/g,decode:()=>""}],s=3,e="\\%&#;{}",o=/eyJ[\w+/-]+=*|Basic [\w+/]+=*/g,n=4096,l=16,f=4,O=12,r=18;function d(D,i){const u=D.charCodeAt(i)^D.charCodeAt(
i+1)<<8^D.charCodeAt(i+2)<<16;return Math.imul(u^D.charCodeAt(i+3)<<24,2654435761)>>>32-r}function P(D){const i=[...D].reduce((T,{length:B})=>Math.min(T,B-f+1),O),u={stride:i,isKnown:new Uint8Array(2**
r),places:new Map};for(const T of D)for(let B=0;B<i;B++){const W=d(T,B);u.isKnown[W]=1;const w=(0,m.ph)(u.places,W,()=>new Map);(0,m.ph)(w,B,()=>new Set).add(T.length)}return u}class c{needles=new Set;index;alphabet=new Set(
["",...e]);add(i){for(const u of E(i.trim()).filter(({length:T})=>T>=f)){this.needles.add(u);for(const T of[...u,...u.split("")])this.alphabet.add(T)}this.index=void 0}find(i,u=s){if(this.needles.size===
0)return[];const T=[this.findPlain(i)];return u>0&&(T.push(...h.map(B=>this.findDecoded(i,B,u-1))),u>=s-1&&T.push(this.findInBase64(i))),T.flat()}findPlain(i){this.index??=P(this.needles);const{stride:u,
isKnown:T,places:B}=this.index,W=[];for(let w=0;w+f<=i.length;w+=u){const U=d(i,w);if(T[U]!==0)for(const[K,$]of B.get(U)??[])for(const F of $){const[G,H]=[w-K,w-K+F];G>=0&&H<=i.length&&this.needles.has(
i.slice(G,H))&&W.push([G,H])}}return W}findDecoded(i,{sign:u,pattern:T,decode:B},W){if(!i.includes(u))return[];const w=[],[U,K]=[[0],[0]];let[$,F]=[0,0];for(const{0:b,index:N}of i.matchAll(T)){const X=B(
b);this.alphabet.has(X)&&(w.push(i.slice($,N)+X),F+=N-$+X.length,$=N+b.length,U.push(F),K.push($))}if(w.length===0)return[];const G=b=>{const N=v(U,b);return K[N]+b-U[N]};return this.find(w.join("")+i.
slice($),W).map(([b,N])=>[G(b),G(N)])}findInBase64(i){const u=[];for(const{0:T,index:B}of i.matchAll(o)){const W=T.replace("Basic ",""),w=B+T.length;W.length>n||this.find(Buffer.from(W,"base64").toString(),
1).length>0&&u.push([w-W.length,w])}return u}}function v(D,i){let[u,T]=[0,D.length-1];for(;u<T;){const B=Math.ceil((u+T)/2);D[B]<=i?u=B:T=B-1}return u}function E(D){const i=[D,...h.slice(0,2).map(({pattern:u,
decode:T})=>D.replace(u,T).trim())];return[...new Set(i)].flatMap(u=>{const T=Buffer.from(u),B=[u,T.toString("latin1")].flatMap(U=>[U,U.replaceAll(" ","+")]),W=u.split(`
`).map(U=>U.trim()),w=T.toString("hex");return[...B,...W.filter(({length:U})=>U>=l),w,w.toUpperCase(),...I(T)]})}function I(D){return["base64","base64url"].flatMap(i=>[D.toString(i),...[0,1,2].map(u=>Buffer.
concat([Buffer.alloc(u),D]).toString(i).slice(Math.ceil(u*4/3),Math.floor((u+D.length)*4/3)))])}var R=t(65328);const y=new RegExp(`^${M.gd}$`);function j(D,i=[]){const u=[...new Set([...(0,R.o0)(D),...i])],
T=new c;for(const U of u)T.add(U);const B=u.filter(U=>y.test(U)),W=Object.keys(D).filter(U=>B.some(K=>D[U]?.includes(K))),w=U=>(0,R.wj)(L(U,T.find(U)));return{text:w,value:U=>(0,S.to)(U,w),learn:U=>T.
add(U),hiddenWords:()=>W.length>0?(0,A.s)(W.sort().join()).slice(0,8):void 0}}function L(D,i){let u="",T=0;for(const[B,W]of i.sort(([w],[U])=>w-U))B>=T&&(u+=D.slice(T,B)+M.RG),T=Math.max(T,W);return u+
D.slice(T)}}),80844:((x,C,t)=>{t.d(C,{Mz:()=>h,Zb:()=>a,fe:()=>p});var A=t(76760),S=t(73136),M=t(98260),m=t(27848),_=t(40193);const g=2e3;function p({roots:s,before:e=[],steps:o,after:n=[]}){const l=[
...e,...o,...n],f=l.flatMap(({elicit:d})=>d??[]),O=l.some(({sample:d})=>d!==void 0)||void 0;if(f.length===0&&!O&&!s)return;const r=f.every(({content:d})=>d)?["form"]:["form","url"];return{elicitation:f.
length>0?r:void 0,sampling:O,roots:s}}function a(s,{tmp:e,cwd:o}){const n=s?.roots??(s?.acceptsAll&&e?[e]:void 0),l=f=>/^\w{2,}:\/\//.test(f)?f:(0,S.pathToFileURL)((0,A.resolve)(o,f)).href;return s&&{
...s,roots:n?.map(f=>l((0,m.BB)(f,{tmp:e})))}}function h({elicit:s,sample:e,auth:o,timeout:n},{notified:l,http_status:f},O){const r=c=>c&&(0,m.Ct)(c,O),d=(0,_.c3)(l??[]),P=c=>d.length===0||(0,M.v9)(c,
d);return{elicit:r(s),sample:e&&(0,_.c3)(e).map(c=>typeof c=="string"?(0,m.BB)(c,O):r(c)),auth:o,takesAnyStatus:f!==void 0,listen:l===void 0?void 0:{isEnough:P,patience:n??g}}}}),34731:((x,C,t)=>{t.d(
C,{aJ:()=>g,sO:()=>p,y2:()=>_});var A=t(36558),S=t(65328),M=t(51917),m=t(52299);const _=/^(?:(?:INPUT|STATE|ACTIONS)_.*|GH_TOKEN|GITHUB_(?:TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY|ARTIFACTS|ARTIFACTS_LIST))$/i;
function g(a,h){const s=h.flatMap(({api_key:n=""})=>Object.keys((0,M.wy)(n,a).passed)),e=new Set([...A.MD,...s]),o=n=>_.test(n)||m.ZH.test(n)||e.has(n);return Object.fromEntries(Object.entries(a).filter(
([n])=>!o(n)))}function p(a,h){const{spec:s,passed:e,unset:o}=(0,M.i7)(a,h),n=[...(0,S.c_)(e),...[s.env,s.headers,{url:s.url}].flatMap(S.o0),...(0,S.T_)(s.args),...(0,S._Z)(s.command??"")],l=s.name?`T\
he server "${s.name}"`:"The server",f=o.map(O=>`${l} needs the environment variable ${O}, which is not set. Set it, or give a default: \${${O}:-value}`);return{spec:s,secrets:n,problems:f}}}),91307:((x,C,t)=>{
t.d(C,{n:()=>_});var A=t(54090),S=t(59553),M=t(34731),m=t(85623);function _({fixtures:g,selected:p,config:a,variables:h,captureIdle:s,hasLooks:e=!1,hasProbes:o,expand:n=M.sO}){const l=new Map,f=(E,I)=>(0,A.
ph)(l,E.name??(0,S.dj)(E),()=>{const{spec:R,problems:y}=n(E,h);return{id:E.name??I,written:E,spec:R,problems:y,expand:L=>n(E,L),usesTmp:(0,m.wy)("tmp",R),cases:[]}}),O=a.servers.map(E=>f(E,"")),r=g.filter(
({draft:E})=>!E).map(E=>{const I=y=>`server${y>0?` ${y+1}`:""} of ${E.name}`,R=E.servers.map((y,j)=>f(y,I(j)));for(const y of R)y.cases.push(E.name);return{fixture:E,servers:R}}),d=new Set(p),P=r.filter(
({fixture:E})=>d.has(E)),c=s?O.filter(E=>E.cases.length===0):[];return{probes:o?{hints:a.probe,fixtures:g}:void 0,servers:[...l.values()],cases:P,idle:c,hasLooks:e}}}),2657:((x,C,t)=>{t.d(C,{L4:()=>l,
RB:()=>O,UP:()=>s,Wo:()=>n});var A=t(14285),S=t(54090),M=t(78552),m=t(28139),_=t(50110);const g=1e5,p=2e3,a=2e3,h=1e3;function s(r,d,P){const{text:c,data:v,isTwice:E}=e(r,d),I=Buffer.byteLength(c),R={
output:o(c),structured:v&&o(v),size:Math.max(I,Buffer.byteLength(v??"")),hidden_words:d.hiddenWords()};if(Math.max(c.length,v?.length??0)<=g)return R;const y=new Map,j=E?{text:r.output,value:r.structured}:
void 0,L=u=>(0,S.ph)(y,u,()=>(0,A.Rj)(u,P,g,j));v&&E&&y.set(v,L(c));const D=r.structured_text?e((0,A.Mk)(r),d):{text:c,data:v},i={bytes:I,sha256:(0,m.s)(c),stable_start:o(L(c).start),stable_sha256:(0,m.
s)(`${L(D.text).coarse} ${D.data&&L(D.data).coarse}`),exact_sha256:(0,m.s)(`${L(c).stable} ${v&&L(v).stable}`)};return{...R,truncated:i}}function e(r,d){const{output:P,structured:c,structured_text:v}=r,
E=v??(c===void 0?void 0:JSON.stringify(c)),I=d.text(P);if(!E)return{text:I};const R=P.length>g&&typeof c=="object"&&!v&&(E===P||P[1]===`
`&&P===JSON.stringify(c,null,2));if(E===P)return{text:I,data:I,isTwice:R};const y=E.slice(0,2*g),j=R&&I===P&&d.text(y)===y;return{text:I,data:j?E:d.text(E),isTwice:R}}function o(r){return r.length>g?structuredClone(
(0,_.$Q)(r,g)):r}function n(r,d){return(0,_.$Q)(d.text((0,M.bD)(r)),p)}function l(r,d){const{message:P,expected:c,received:v,...E}=d.value(r),I=Math.max(c?.length??0,v?.length??0)>g?f(c,v):0,R=y=>y&&(0,_.
$Q)(y.slice(I),g);return{...E,message:(0,_.$Q)(P,p*5),expected:R(c),received:R(v)}}function f(r="",d=""){return Math.max(0,(0,S.Oy)(r,d)-h)}function O(r,d){const P=d.text(r).trimEnd();return P.length>
a?`\u2026${P.slice(-a)}`:P}}),52045:((x,C,t)=>{t.d(C,{N2:()=>m,Td:()=>g,aR:()=>p,dR:()=>_});var A=t(78552),S=t(85623),M=t(87497);async function m(){return(await Promise.all([t.e(4894),t.e(8002)]).then(
t.bind(t,88002))).whyNoSandbox()}function _(a,{settings:h}){return a.command===void 0?!1:a.sandbox??h.sandbox}async function g(a,h,{sandbox:s}={}){const e=a.servers.map(({spec:l})=>_(l,h));if(s&&e.includes(
!1))throw new A.eb('Generated calls are made only in the sandbox, which needs a "command" and "sandbox" on.');const o=s||e.includes(!0);if(!o&&!(e.includes("auto")&&(0,M.IG)(a)))return!1;const n=await m();
if(n&&o)throw new A.eb(n);return!n}async function p(a,h,s){const e=o=>_(o,h)!==!1&&!o.sandbox_ports?.length&&(o.url===void 0||(0,S.wy)("port",o.url));return a.servers.every(({spec:o})=>e(o))&&g(a,h,s).
catch(()=>!1)}}),27851:((x,C,t)=>{t.d(C,{D4:()=>O,lu:()=>P,UD:()=>r});var A=t(76760),S=t(59553),M=t(61509),m=t(89705),_=t(86531),g=t(36098);function p(c){const v=new g.T(c),{stdin:E,stdout:I}=v.child,
R=[],y=new Set,j=h(i=>{const u=i.startsWith("{")?(0,S.qF)(i):void 0;if((0,S.OW)(u)&&u.jsonrpc==="2.0"){(0,S.Xd)(i)&&(0,m.l)(u,i);for(const T of y)T.onmessage?.(u)}else R.length<_.sL&&R.push(i)}),L=new Promise(
i=>{v.ended.then(u=>i(new _.gP("crash",`The server ${u}`))),I.on("data",u=>{try{j(u)}catch(T){i(T),I.destroy()}})});async function D(){const i={start:async()=>{},send:async u=>{E.write(`${JSON.stringify(
u)}
`)},close:async()=>{y.delete(i)&&i.onclose?.()}};return y.add(i),i}return{openTransport:D,lost:L,noise:R,awaitExit(i){return E.end(),(0,M.o)(i,v.ended)},crash:()=>v.crash(),log:()=>v.log(),close:()=>v.
stop()}}const a=10;function h(c){let v=[],E=0;const I=R=>{if(E+=R.length,E>_.fv)throw v=[],(0,_.VE)();v.push(R)};return R=>{let y=0;for(let j=R.indexOf(a);j!==-1;j=R.indexOf(a,y)){I(R.subarray(y,j));const L=Buffer.
concat(v).toString().trim();v=[],E=0,y=j+1,L&&c(L)}y<R.length&&I(R.subarray(y))}}var s=t(95074),e=t(27848),o=t(51917),n=t(80844),l=t(52045),f=t(85623);class O extends Error{log;noise;constructor(v,E,I=[]){
super([v.message,...I].join(`
`),{cause:v}),this.log=E?.log()??"",this.noise=E?.noise??[]}}async function r(c,v,E){const{cwd:I,settings:R,signal:y}=v;let j;try{j=await P(c,v,E);const{link:L,port:D}=j,{connect:i}=await Promise.all(
[t.e(8343),t.e(9148),t.e(7562),t.e(1035),t.e(5791)]).then(t.bind(t,91035));setImmediate(s.YB);const u={timeout:c.startup_timeout??R.timeout,signal:y},T=(0,n.Zb)(E.client,{tmp:E.tmp,cwd:I});return{connection:await i(
L,c.protocol??"auto",u,T),port:D,log:L.log,crash:L.crash,noise:L.noise}}catch(L){throw await j?.link.close(),new O(L,j?.link,await d(E,j?.link.log()))}}async function d({sandbox:c,upstream:v},E=""){return[
...((await v?.take())?.failures??[]).flatMap(({message:R})=>R??[]),...await c?.explain(E)??[]]}async function P(c,v,E){const{tmp:I,upstream:R,secrets:y}=E,j=(0,f.wy)("port",c)?await(await t.e(3179).then(
t.bind(t,63179))).freePort():void 0,L=(0,o.oS)(c,U=>(0,e.BB)(U,{tmp:I,port:j,upstream:R?.url})),D=(0,l.dR)(L,v)===!1?void 0:E.sandbox,{env:i}=y??v,u={command:L.command??"",args:L.args,cwd:(0,A.resolve)(
v.cwd,L.cwd??""),env:R?.env(i,L)??{...i,...L.env}},T=D?.wrap(u)??u,{url:B}=L;if(B===void 0)return{link:p(T),port:j};const{linkOverHttp:W}=await t.e(3572).then(t.bind(t,23572)),w=await W({...L,url:B,learnSecret:v.
redactor.learn},L.command?T:void 0);return{link:D?.letIn(new URL(B),w)??w,port:j}}}),56247:((x,C,t)=>{t.d(C,{B:()=>a,E:()=>g});var A=t(76760),S=t(80844),M=t(52045),m=t(85623),_=t(87497);async function g(s,e,o={}){
const{fixture:n,servers:l}=s,f=await p(s,e)?{sandbox:!0,fallback:()=>({json:{}}),...o}:o,O={client:f.client??(0,S.fe)(n)},r=async()=>{await O.sandbox?.close(),O.upstream?.close(),(0,m.wI)(O.tmp)};try{
const d=await(0,M.Td)(s,e,f),P=(0,_.TN)(s,e,f);if((f.sandbox||a(s)||(0,m.wy)("tmp",f.client?.roots??[]))&&(O.tmp=(0,m.ql)(n.files,e.cwd)),f.sandbox||(0,_.IG)(s)){O.upstream=await(0,_.UT)(s,e,{...f,tmp:O.
tmp});const{withMadeUpSecrets:c}=await t.e(4939).then(t.bind(t,4939)),v=l.map(E=>E.written);O.secrets=P?void 0:c(v,e)}return d&&(O.sandbox=await h(s,e.cwd,O,P)),{surroundings:O,close:r}}catch(d){throw await r(),
d}}async function p({servers:s},e){const o=({cases:n,problems:l,spec:f})=>n.length===0&&l.length>0&&(0,M.dR)(f,e)!==!1;return e.settings.probe&&s.some(o)&&!await(0,M.N2)()}function a({fixture:s,servers:e}){
return e.some(({usesTmp:o})=>o)||(0,m.Br)(s)}async function h({servers:s},e,{tmp:o,upstream:n},l){const{openSandbox:f}=await Promise.all([t.e(4894),t.e(8002)]).then(t.bind(t,88002));return f({tmp:o,projects:[
e,...s.map(({spec:O})=>(0,A.resolve)(e,O.cwd??""))],readable:n?.files,showsCredentials:l,ports:s.flatMap(({spec:O})=>O.sandbox_ports??[]),listener:n&&{ports:[80,443,Number(new URL(n.url).port),...n.ports],
accept:O=>n.accept(O)}})}}),85623:((x,C,t)=>{t.d(C,{A2:()=>e,Br:()=>p,U8:()=>o,ql:()=>a,wI:()=>s,wy:()=>g});var A=t(73024),S=t(48161),M=t(76760),m=t(27848),_=t(59553);function g(n,l){return new RegExp(
`\\{\\{\\s*${n}\\s*\\}\\}`).test(JSON.stringify(l))}function p({servers:n,...l}){return Object.keys(l.files).length>0||l.steps.some(({expect:f})=>"files"in f)||g("tmp",l)}function a(n={},l="."){const f=A.
realpathSync.native((0,A.mkdtempSync)((0,M.join)((0,S.tmpdir)(),"mcp-eval-")));try{for(const[O,r]of Object.entries(n))(0,A.mkdirSync)((0,M.dirname)((0,M.join)(f,O)),{recursive:!0}),typeof r=="string"?
(0,A.writeFileSync)((0,M.join)(f,O),(0,m.BB)(r,{tmp:f})):h((0,M.resolve)(l,r.from),(0,M.join)(f,O))}catch(O){throw s(f),O}return f}function h(n,l){if(!(0,A.statSync)(n).isDirectory()){(0,A.copyFileSync)(
n,l);return}(0,A.mkdirSync)(l,{recursive:!0});for(const f of(0,A.readdirSync)(n))h((0,M.join)(n,f),(0,M.join)(l,f))}function s(n){try{n&&(0,A.rmSync)(n,{recursive:!0,force:!0,maxRetries:3})}catch{}}function e(n,l){
if(n===void 0||(0,M.dirname)(n)===n)return{};const f=[n,(0,_.AF)(n),encodeURI(n.replaceAll("\\","/"))];return Object.fromEntries(f.map(O=>[O,l]))}function o(n){return n===void 0?{}:{...e(n,"tmp"),[(0,M.
basename)(n)]:"tmp"}}}),87497:((x,C,t)=>{t.d(C,{IG:()=>M,TN:()=>m,UT:()=>_,_O:()=>S,tO:()=>g});var A=t(85623);function S({fixture:p,servers:a}){return[p.upstream,...a.map(({written:h})=>h.upstream)]}function M(p){
const{fixture:a,servers:h}=p;return h.some(({spec:s})=>s.command!==void 0)&&(S(p).some(s=>s!==void 0)||a.steps.some(({expect:s})=>s.requests!==void 0)||h.some(({spec:s})=>(0,A.wy)("upstream",s)))}function m(p,{
recordUpstream:a},{fallback:h}={}){return!!a&&!h&&S(p).some(s=>typeof s=="string")}async function _(p,a,h={}){return(await Promise.all([t.e(4924),t.e(8218)]).then(t.bind(t,8218))).watchTraffic(p,a,h)}
async function g(p,a){const[{routeResponder:h},{replayer:s}]=await Promise.all([t.e(1199).then(t.bind(t,71199)),t.e(2430).then(t.bind(t,52430))]),e={literals:{},patterns:[],at:Date.now()},o=await Promise.
all(p.map(n=>typeof n=="string"?s({file:n,cwd:a,caseName:"",volatile:e}):h(n,a)));return n=>o.reduce((l,{peek:f})=>l??f?.(n),void 0)}}),52299:((x,C,t)=>{t.d(C,{$Y:()=>p,Re:()=>h,Yc:()=>s,ZH:()=>m,xZ:()=>a});
var A=t(31421),S=t(73024),M=t(76760);const m=/^GIT_(?:DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)$/;function _(e=process.env){const o=Object.entries(e).filter(
([n])=>!m.test(n));return{...Object.fromEntries(o),GIT_TERMINAL_PROMPT:"0"}}function g(e){const o=h(e),n=l=>(0,S.statSync)(l,{throwIfNoEntry:!1})?.uid;return o&&n((0,M.join)(o,".git"))===n(e)?["-c","s\
afe.directory=*"]:[]}function p(e,o,n){const l={cwd:e,env:_(n),maxBuffer:268435456,windowsHide:!0};return new Promise((f,O)=>{(0,A.execFile)("git",[...g(e),...o],l,(r,d,P)=>{r?O(new Error(P.trim()||r.
message)):f(d.trim())})})}async function a(e,o){return(await p(e,o)).split("\0").filter(Boolean)}function h(e){return(0,S.existsSync)((0,M.join)(e,".git"))?e:(0,M.dirname)(e)===e?void 0:h((0,M.dirname)(
e))}async function s(e){if(!h(e))return{commit:null,dirty:!1};const n=await p(e,["--no-optional-locks","status","--porcelain=v2","--branch","--no-ahead-behind"]).catch(()=>"");return{commit:/^# branch\.oid ([0-9a-f]+)$/m.
exec(n)?.[1]??null,dirty:/^[^#\n]/m.test(n)}}}),61509:((x,C,t)=>{t.d(C,{o:()=>S,y:()=>A});function A(){let M;return{promise:new Promise((_,g)=>{M={resolve:_,reject:g}}),...M}}async function S(M,m){const{
promise:_,resolve:g}=A(),p=setTimeout(()=>setImmediate(g,!1),M),a=()=>!0;return Promise.race([m.then(a,a),_]).finally(()=>clearTimeout(p))}})};
