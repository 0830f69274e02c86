exports.id=548,exports.ids=[548,6768],exports.modules={21916:((B,b)=>{"use strict";var c;c=!0,b.Io=b.kp=void 0;var f=new Uint32Array(65536),O=function(u,d){for(var r=u.length,n=d.length,o=1<<r-1,i=-1,
v=0,T=r,h=r;h--;)f[u.charCodeAt(h)]|=1<<h;for(h=0;h<n;h++){var S=f[d.charCodeAt(h)],U=S|v;S|=(S&i)+i^i,v|=~(S|i),i&=S,v&o&&T++,i&o&&T--,v=v<<1|1,i=i<<1|~(U|v),v&=U}for(h=r;h--;)f[u.charCodeAt(h)]=0;return T},
M=function(u,d){for(var r=d.length,n=u.length,o=[],i=[],v=Math.ceil(r/32),T=Math.ceil(n/32),h=0;h<v;h++)i[h]=-1,o[h]=0;for(var S=0;S<T-1;S++){for(var U=0,$=-1,N=S*32,k=Math.min(32,n)+N,j=N;j<k;j++)f[u.
charCodeAt(j)]|=1<<j;for(var h=0;h<r;h++){var y=f[d.charCodeAt(h)],C=i[h/32|0]>>>h&1,D=o[h/32|0]>>>h&1,I=y|U,P=((y|D)&$)+$^$|y|D,p=U|~(P|$),w=$&P;p>>>31^C&&(i[h/32|0]^=1<<h),w>>>31^D&&(o[h/32|0]^=1<<h),
p=p<<1|C,w=w<<1|D,$=w|~(I|p),U=p&I}for(var j=N;j<k;j++)f[u.charCodeAt(j)]=0}for(var l=0,e=-1,s=S*32,t=Math.min(32,n-s)+s,j=s;j<t;j++)f[u.charCodeAt(j)]|=1<<j;for(var _=n,h=0;h<r;h++){var y=f[d.charCodeAt(
h)],C=i[h/32|0]>>>h&1,D=o[h/32|0]>>>h&1,I=y|l,P=((y|D)&e)+e^e|y|D,p=l|~(P|e),w=e&P;_+=p>>>n-1&1,_-=w>>>n-1&1,p>>>31^C&&(i[h/32|0]^=1<<h),w>>>31^D&&(o[h/32|0]^=1<<h),p=p<<1|C,w=w<<1|D,e=w|~(I|p),l=p&I}
for(var j=s;j<t;j++)f[u.charCodeAt(j)]=0;return _},g=function(u,d){if(u.length<d.length){var r=d;d=u,u=r}return d.length===0?u.length:u.length<=32?O(u,d):M(u,d)};b.Io=g;var A=function(u,d){for(var r=1/0,
n=0,o=0;o<d.length;o++){var i=g(u,d[o]);i<r&&(r=i,n=o)}return d[n]};b.kp=A}),88230:((B,b,c)=>{var f=(A,u)=>()=>{try{return u||A((u={exports:{}}).exports,u),u.exports}catch(d){throw u=0,d}},O=f((A,u)=>{
function d(n){return typeof n=="string"?!["false","0","no","off",""].includes(n.toLowerCase()):!!n}function r(n=process.env){let o={};for(let i of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){
let v=n[`DOTENV_${i}`]!=null?n[`DOTENV_${i}`]:n[`DOTENV_CONFIG_${i}`];v!=null&&(o[i.toLowerCase()]=i==="ENCODING"||i==="PATH"?v:d(v))}return o}u.exports={parseBoolean:d,optionsFromEnv:r}}),M=f((A,u)=>{
var d=c(79896),r=c(16928),n=c(70857),{URL:o,fileURLToPath:i}=c(87016),{parseBoolean:v,optionsFromEnv:T}=O(),h=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,
S=new Uint8Array(256);for(let e=48;e<=57;e++)S[e]=1;for(let e=65;e<=90;e++)S[e]=1;for(let e=97;e<=122;e++)S[e]=1;S[45]=1,S[46]=1,S[95]=1;function U(e){let s={},t=e.toString();t=t.replace(/\r\n?/mg,`
`);let _;for(;(_=h.exec(t))!=null;){let a=_[1],E=_[2]||"";E=E.trim();let m=E[0];E=E.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),m==='"'&&(E=E.replace(/\\n/g,`
`),E=E.replace(/\\r/g,"\r")),s[a]=E}return s}function $(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}
function N(e){return e===10||e===8232||e===8233}function k(e){let s={},t=typeof e=="string"?e:e.toString();t.indexOf("\r")!==-1&&(t=t.replace(/\r\n?/g,`
`));let _=t.length,a=0;for(;a<_;){let E=t.charCodeAt(a);for(;a<_&&$(E);)a++,E=t.charCodeAt(a);if(a>=_)break;if(E===35){for(;a<_&&!N(t.charCodeAt(a));)a++;continue}let m=-1;if(E===101&&a+6<_&&t.charCodeAt(
a+1)===120&&t.charCodeAt(a+2)===112&&t.charCodeAt(a+3)===111&&t.charCodeAt(a+4)===114&&t.charCodeAt(a+5)===116){let J=t.charCodeAt(a+6);if($(J)){let R=a+7;for(;R<_&&$(t.charCodeAt(R));)R++;S[t.charCodeAt(
R)]&&(m=a+6,a=R)}else E=t.charCodeAt(a)}let H=a,K=0;for(;a<_&&(K=t.charCodeAt(a),S[K]);)a++;if(a===H){for(;a<_&&!N(t.charCodeAt(a));)a++;continue}let X=t.slice(H,a),Y=a;if(a>=_&&(K=0),$(K))do a++,K=a<
_?t.charCodeAt(a):0;while($(K));if(K===61)a++;else if(K===58&&a===Y&&a+1<_&&$(t.charCodeAt(a+1)))a+=2;else{for(a=m===-1?Y:m;a<_&&!N(t.charCodeAt(a));)a++;continue}let F=a,L=a;for(;L<_&&$(t.charCodeAt(
L));)L++;let W=t.charCodeAt(L),x,Z=!1;if(W===39||W===34||W===96){let J=t[L],R=t.indexOf(J,L+1),G=-1,V=-1;for(;R!==-1;){let Q=t.charCodeAt(R-1)===92,z=R+1;for(;z<_&&!N(t.charCodeAt(z))&&$(t.charCodeAt(
z));)z++;if((z===_||N(t.charCodeAt(z))||t.charCodeAt(z)===35)&&(G=R,V=z),!Q)break;R=t.indexOf(J,R+1)}if(G!==-1){if(x=t.slice(L+1,G),a=V,t.charCodeAt(a)===35)for(;a<_&&!N(t.charCodeAt(a));)a++;Z=!0}}if(!Z){
let J=t.indexOf(`
`,F);J===-1&&(J=_);let R;if(_<4096)R=t.indexOf("#",F),(R===-1||R>J)&&(R=J);else for(R=F;R<J&&t.charCodeAt(R)!==35;)R++;let G=F,V=R;for(;G<V&&$(t.charCodeAt(G));)G++;for(;V>G&&$(t.charCodeAt(V-1));)V--;
let Q=t.charCodeAt(G);if(x=t.slice(G,V),x.includes("\u2028")||x.includes("\u2029")?x=x.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):V-G>=2&&(Q===39||Q===34||Q===96)&&t.charCodeAt(V-1)===Q&&(x=t.slice(G+1,V-
1)),a=R,R<J)for(;a<_&&!N(t.charCodeAt(a));)a++}W===34&&(Z||L<a)&&x.indexOf("\\")!==-1&&(x=x.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),s[X]=x}return s}function j(e,s){return s&&v(s.fast)?k(e):U(e)}function y(e){console.log(`\u2506 ${e}`)}function C(e){console.error(`\u25C7 ${e}`)}function D(e){return e[0]==="\
~"?r.join(n.homedir(),e.slice(1)):e}function I(e={}){let s={...e};for(let t of Object.keys(s))s[t]===void 0&&delete s[t];return{...T(),...s}}function P(e){e=I(e);let s=r.resolve(process.cwd(),".env"),
t="utf8",_=process.env;e&&e.processEnv!=null&&(_=e.processEnv);let a=v(e&&e.debug);e&&e.encoding?t=e.encoding:a&&y("no encoding is specified (UTF-8 is used by default)");let E=[s];if(e&&e.path)if(!Array.
isArray(e.path))E=[D(e.path)];else{E=[];for(let F of e.path)E.push(D(F))}let m,H={},K={fast:e.fast};for(let F of E)try{let L=l.parse(d.readFileSync(F,{encoding:t}),K);l.populate(H,L,e)}catch(L){a&&y(`\
failed to load ${F} ${L.message}`),m=L}let X=l.populate(_,H,e),Y=v(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:T(_).quiet);if(a||!Y){let F=Object.keys(X).length,L=[];for(let W of E)try{let x=r.
relative(process.cwd(),W instanceof o?i(W):W);L.push(x)}catch(x){a&&y(`failed to load ${W} ${x.message}`),m=x}C(`injected env (${F}) from ${L.join(",")}`)}return m?{parsed:H,error:m}:{parsed:H}}function p(e){
return l.configDotenv(e)}function w(e,s,t={}){let _=v(t&&t.debug),a=v(t&&t.override),E={};if(e===null||typeof e!="object"||s===null||typeof s!="object"){let m=new Error("OBJECT_REQUIRED: Please check \
the processEnv argument being passed to populate");throw m.code="OBJECT_REQUIRED",m}for(let m of Object.keys(s))Object.prototype.hasOwnProperty.call(e,m)?(a===!0&&(e[m]=s[m],E[m]=s[m]),_&&y(a===!0?`"${m}\
" is already defined and WAS overwritten`:`"${m}" is already defined and was NOT overwritten`)):(e[m]=s[m],E[m]=s[m]);return E}var l={configDotenv:P,config:p,parse:j,populate:w};u.exports.configDotenv=
l.configDotenv,u.exports.config=l.config,u.exports.parse=l.parse,u.exports.populate=l.populate,u.exports=l}),g=M();B.exports=g,B.exports.config=g.config,B.exports.configDotenv=g.configDotenv,B.exports.
parse=g.parse,B.exports.populate=g.populate}),52266:((B,b,c)=>{"use strict";c.d(b,{BC:()=>r,D8:()=>u,Jt:()=>d,KD:()=>n});var f=c(94343),O=c(61839),M=c(11033),g=c(78552),A=c(59553);const u=f.lqM(f.L5J()),
d=f.lqM(f.zMY()),r={systemPrompt:f.lqM(f.YjP()),temperature:O.Mi.shape.temperature,maxSteps:O.Mi.shape.max_steps};function n(i,v,T){if(!(0,A.OW)(v))throw new g.eb(`${i} must be given as an object.`);const h={
file:i,value:v,origins:new WeakMap,problems:[]},S=(0,M.e)(h,[],T);if(h.problems.length>0)throw new g.eb(h.problems.map(({message:U})=>`${i}: ${U}`).join(`
`));return o(S)}function o(i){return Object.fromEntries(Object.entries(i??{}).filter(([,v])=>v!=null))}}),95966:((B,b,c)=>{"use strict";c.d(b,{S:()=>O,X:()=>M});var f=c(78552);const O=Symbol.for("mcp-\
eval-action.evidence");function M(g){const A=g?.[O];if(!A)throw new f.eb("expect.chat() takes the chat that `await start(\u2026)` gives.");return A()}}),98032:((B,b,c)=>{"use strict";c.d(b,{y:()=>$});
var f=c(33340),O=c(56621),M=c(78552),g=c(95966),A=c(44555),u=c(94343),d=c(2607),r=c(89626),n=c(35e3),o=c(52266),i=c(14141);const v=u.rej({model:o.D8,judge:u.lqM(u.IeY(C=>typeof C=="function","must be \
a function."))});async function T(C,D,I={}){const{model:P=C.model,judge:p}=(0,o.KD)("toPassJudgment's options",I,v),{criteria:w,transcript:l}=C.redact({criteria:D,transcript:C.transcript}),e=new AbortController;
(0,A.JW)(()=>e.abort());try{if(p)return(0,d.jv)(w,await h(p,{criteria:w,transcript:(0,r.Jb)(l)}));const s=(0,n.q)(await(0,i.r)(P,C.variables),{notice:i.l,signal:e.signal});return(0,d.jv)(w,await(0,d.GL)(
l,w,s))}catch(s){throw new Error(C.redact((0,M.bD)(s instanceof n.Q?s:new n.Q(s))))}}async function h(C,D){const I=(0,d.ai)(await C(D));if(!I)throw new Error("the custom judge must return { pass: true\
 or false, reasoning }");return I}const S=Object.fromEntries(Object.values(O.k).map(C=>[C.method,U(C)]));function U(C){const{match:D,fromArguments:I,tools:P}=C;function p(w,{isNot:l=!1},{cutShort:e,redact:s}){
const{passed:t,message:_}=(0,O.s)(C,w,l,e);return{pass:t!==l,message:()=>s(_)}}return D?function(w,...l){const e=(0,g.X)(w),s=I(...l);(0,f.PA)("The matcher",P?.(s)??[],e.tools);const t=(_,a)=>this.equals(
_,a,this.customTesters);return p(D(e.transcript,s,t),this,e)}:async function(w,l,e){const s=(0,g.X)(w),t=await T(s,String(I(l)),e);return p(t,this,s)}}function $(C){return C.extend(S),function(D){const I=()=>(this??
C)(D);return{...N(I),not:N(()=>I().not)}}}function N(C){const D=Object.values(O.k).map(({method:I,match:P})=>{function p(...w){const l=y(p);try{const e=C()[I]?.(...w);return P?void 0:j(Promise.resolve(
e).catch(l),l)}catch(e){return l(e)}}return[I,p]});return Object.fromEntries(D)}const k="The test ended before its judgment. Write `await expect.chat(\u2026).toPassJudgment(\u2026)`.";function j(C,D){
let I=!1;C.catch(()=>{}),(0,A.JW)(()=>{I||D(new M.eb(k))});const P=()=>C.finally(()=>{I=!0});return{then:(p,w)=>P().then(p,w),catch:p=>P().catch(p),finally:p=>P().finally(p),[Symbol.toStringTag]:"Prom\
ise"}}function y(C){const D=new Error;return Error.captureStackTrace(D,C),I=>{const P=I;throw P.stack=`${P.name}: ${P.message}${D.stack?.replace(/^.*/,"")}`,P}}}),14141:((B,b,c)=>{"use strict";c.d(b,{
l:()=>M,r:()=>O});var f=c(57137);async function O(g,A){return typeof g=="string"||typeof g=="object"&&"name"in g&&!("doGenerate"in g)?(0,f.AX)(g,A):g}function M(g){console.warn(`mcp-eval: ${g}`)}}),44555:((B,b,c)=>{
"use strict";c.d(b,{HM:()=>A,JW:()=>g,bv:()=>M});const f=Symbol.for("mcp-eval-action.test-run"),O=globalThis;function M(d,r={}){const n={defaults:r,running:0,afterTest:[],afterFile:[]};O[f]=n,d.aroundEach(
()=>{n.running++},async()=>{n.running=Math.max(0,n.running-1),n.running===0&&await u(n.afterTest.splice(0))}),d.afterAll(()=>u([...n.afterTest.splice(0),...n.afterFile.splice(0)]))}function g(d){const r=O[f];
r?.[r.running>0?"afterTest":"afterFile"].push(d)}function A(){return O[f]?.defaults??{}}async function u(d){const r=await Promise.allSettled(d.map(async n=>n()));for(const n of r)if(n.status==="reject\
ed")throw n.reason}}),2607:((B,b,c)=>{"use strict";c.d(b,{GL:()=>A,ai:()=>u,jv:()=>d});var f=c(75436),O=c(59553),M=c(89626);const g={type:"object",properties:{reasoning:{type:"string"},pass:{type:"boo\
lean"}},required:["reasoning","pass"],additionalProperties:!1};function A(r,n,o){return o({instructions:["You are checking a conversation between a user and an assistant that can call tools.","Decide \
whether the conversation meets the criteria below. Grade the criteria and nothing else.",'Give your reasoning in a sentence or two, then set "pass" to true only if the conversation shows them to be me\
t.',`
Criteria: ${n}`].join(`
`),evidence:(0,M.Jb)(r),schema:g,parse:u})}function u(r){if(!(!(0,O.OW)(r)||typeof r.pass!="boolean"))return{pass:r.pass,reasoning:typeof r.reasoning=="string"?r.reasoning:""}}function d(r,{pass:n,reasoning:o}){
const i=`judge: ${n?"PASS":"FAIL"}
${o}`.trim();return(0,f.MH)(n,`meet the criteria ${JSON.stringify(r)}`,i)}}),33340:((B,b,c)=>{"use strict";c.d(b,{DF:()=>u,PA:()=>A,Y8:()=>d});var f=c(91449),O=c(78552),M=c(59553),g=c(50110);function A(o,i,v){
const T=v.map(({name:U})=>U),h=i.find(U=>!T.includes(U));if(h===void 0)return;const S=(0,g.au)(h,T)||` Its tools: ${(0,g.XT)(T,10)||"none"}.`;throw new O.eb(`${o} names the tool "${h}", which the serv\
er does not have.${S}`)}function u({name:o,description:i,inputSchema:v}){const T={type:"object",properties:{},...(0,M.OW)(v)&&v};return{type:"function",name:o,description:i,inputSchema:T}}async function d({
toolName:o,input:i},v,T){if(!(0,M.OW)(i)){const y=(0,M.e1)(i);return n({name:o,arguments:{}},`The arguments are not a JSON object: ${y}`)}const h={name:o,arguments:i},S=v.tools.find(y=>y.name===o);if(!S)
return n(h,`There is no tool named "${o}"`);const U=Object.hasOwn(T,o)&&await r(h,T);if(U)return U;const{output:$,structured:N,error:k}=await v.call(o,i);if(k)return n(h,$||"The tool reported an error");
const j=S.outputSchema?await(0,f.zz)(S.outputSchema,N):void 0;return{call:h,result:$,breach:j&&{...j,type:"output_schema",message:`${o}: ${j.message}`}}}async function r(o,i){const v={...o,stubbed:!0};
try{const T=await i[o.name]?.(o.arguments);return T===void 0?void 0:{call:v,result:(0,M.e1)(T)}}catch(T){return n(v,(0,O.bD)(T)||"The stub threw an error")}}function n(o,i){return{call:{...o,failed:i},
result:i}}}),36558:((B,b,c)=>{"use strict";c.d(b,{A8:()=>u,LE:()=>r,MD:()=>d,v:()=>n});var f=c(73024),O=c(76760),M=c(88230),g=c(78552),A=c(86344);const u={anthropic:["ANTHROPIC_API_KEY"],openai:["OPEN\
AI_API_KEY"],google:["GOOGLE_GENERATIVE_AI_API_KEY","GEMINI_API_KEY"],ollama:["OLLAMA_API_KEY"],llm_judge:["LLM_JUDGE_API_KEY"]},d=Object.values(u).flat();function r(o,i){const v=(0,O.join)(o,".env");
if(!(0,f.statSync)(v,{throwIfNoEntry:!1})?.isFile())return i;const T=(0,f.readFileSync)(v);if(!(0,A.KH)(T))throw new g.$8([{file:".env",message:"The file is not UTF-8. Save it as UTF-8."}]);return{...(0,M.
parse)(new TextDecoder().decode(T)),...i}}function n(o,i){return i.map(v=>o[v]?.trim()).find(Boolean)}}),21523:((B,b,c)=>{"use strict";c.d(b,{l:()=>p});var f=c(28139),O=c(59553),M=c(67637),g=c(54090);
const A={n:`
`,r:"\r",t:"	",b:"\b",f:"\f"},u={amp:"&",lt:"<",gt:">",quot:'"',apos:"'"},d=(l,e)=>String.fromCodePoint(Math.min(Number.parseInt(l,e),1114111)),n=[{sign:"\\",pattern:/\\(?:u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|U[\da-fA-F]{8}|x[\da-fA-F]{2}|[0-3][0-7]{2}|[nrtbf_\W])/g,
decode(l){const e=l.slice(1);return e.length===1?A[e]??e:/^\d/.test(e)?d(e,8):d(e.replace(/^.\{?/,""),16)}},{sign:"%",pattern:/%[\da-f]{2}/gi,decode:l=>d(l.slice(1),16)},{sign:"&",pattern:/&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|amp|lt|gt|quot|apos);/g,
decode:l=>u[l.slice(1,-1)]??(/x/i.test(l)?d(l.slice(3),16):d(l.slice(2),10))},{sign:"'",pattern:/''/g,decode:()=>"'"},{sign:'"',pattern:/""/g,decode:()=>'"'},{sign:`
`,pattern:/\r?\n(?<=(?<![\w+/])[\w+/]{60,76}\r?\n)/g,decode:()=>""}],o=3,i="\\%&#;{}",v=/eyJ[\w+/-]+=*|Basic [\w+/]+=*/g,T=4096,h=16,S=4,U=12,$=18;function N(l,e){const s=l.charCodeAt(e)^l.charCodeAt(
e+1)<<8^l.charCodeAt(e+2)<<16;return Math.imul(s^l.charCodeAt(e+3)<<24,2654435761)>>>32-$}function k(l){const e=[...l].reduce((t,{length:_})=>Math.min(t,_-S+1),U),s={stride:e,isKnown:new Uint8Array(2**
$),places:new Map};for(const t of l)for(let _=0;_<e;_++){const a=N(t,_);s.isKnown[a]=1;const E=(0,g.ph)(s.places,a,()=>new Map);(0,g.ph)(E,_,()=>new Set).add(t.length)}return s}class j{needles=new Set;index;alphabet=new Set(
["",...i]);add(e){for(const s of C(e.trim()).filter(({length:t})=>t>=S)){this.needles.add(s);for(const t of[...s,...s.split("")])this.alphabet.add(t)}this.index=void 0}find(e,s=o){if(this.needles.size===
0)return[];const t=[this.findPlain(e)];return s>0&&(t.push(...n.map(_=>this.findDecoded(e,_,s-1))),s>=o-1&&t.push(this.findInBase64(e))),t.flat()}findPlain(e){this.index??=k(this.needles);const{stride:s,
isKnown:t,places:_}=this.index,a=[];for(let E=0;E+S<=e.length;E+=s){const m=N(e,E);if(t[m]!==0)for(const[H,K]of _.get(m)??[])for(const X of K){const[Y,F]=[E-H,E-H+X];Y>=0&&F<=e.length&&this.needles.has(
e.slice(Y,F))&&a.push([Y,F])}}return a}findDecoded(e,{sign:s,pattern:t,decode:_},a){if(!e.includes(s))return[];const E=[],[m,H]=[[0],[0]];let[K,X]=[0,0];for(const{0:L,index:W}of e.matchAll(t)){const x=_(
L);this.alphabet.has(x)&&(E.push(e.slice(K,W)+x),X+=W-K+x.length,K=W+L.length,m.push(X),H.push(K))}if(E.length===0)return[];const Y=L=>{const W=y(m,L);return H[W]+L-m[W]};return this.find(E.join("")+e.
slice(K),a).map(([L,W])=>[Y(L),Y(W)])}findInBase64(e){const s=[];for(const{0:t,index:_}of e.matchAll(v)){const a=t.replace("Basic ",""),E=_+t.length;a.length>T||this.find(Buffer.from(a,"base64").toString(),
1).length>0&&s.push([E-a.length,E])}return s}}function y(l,e){let[s,t]=[0,l.length-1];for(;s<t;){const _=Math.ceil((s+t)/2);l[_]<=e?s=_:t=_-1}return s}function C(l){const e=[l,...n.slice(0,2).map(({pattern:s,
decode:t})=>l.replace(s,t).trim())];return[...new Set(e)].flatMap(s=>{const t=Buffer.from(s),_=[s,t.toString("latin1")].flatMap(m=>[m,m.replaceAll(" ","+")]),a=s.split(`
`).map(m=>m.trim()),E=t.toString("hex");return[..._,...a.filter(({length:m})=>m>=h),E,E.toUpperCase(),...D(t)]})}function D(l){return["base64","base64url"].flatMap(e=>[l.toString(e),...[0,1,2].map(s=>Buffer.
concat([Buffer.alloc(s),l]).toString(e).slice(Math.ceil(s*4/3),Math.floor((s+l.length)*4/3)))])}var I=c(65328);const P=new RegExp(`^${M.gd}$`);function p(l,e=[]){const s=[...new Set([...(0,I.o0)(l),...e])],
t=new j;for(const m of s)t.add(m);const _=s.filter(m=>P.test(m)),a=Object.keys(l).filter(m=>_.some(H=>l[m]?.includes(H))),E=m=>(0,I.wj)(w(m,t.find(m)));return{text:E,value:m=>(0,O.to)(m,E),learn:m=>t.
add(m),hiddenWords:()=>a.length>0?(0,f.s)(a.sort().join()).slice(0,8):void 0}}function w(l,e){let s="",t=0;for(const[_,a]of e.sort(([E],[m])=>E-m))_>=t&&(s+=l.slice(t,_)+M.RG),t=Math.max(t,a);return s+
l.slice(t)}}),72932:((B,b,c)=>{"use strict";c.d(b,{Ce:()=>M,K$:()=>D,P$:()=>I,Rp:()=>O,a$:()=>j,aI:()=>C,fS:()=>y,sb:()=>P,t$:()=>g,wn:()=>k});var f=c(49813);const O=["regression","breaking","lint","r\
emoved","changed","weakened"],M=["fresh","auto","shared"],g=10,A=2**31-2,u={kind:"text",parse:String},d={kind:"path",parse:String},r={kind:"count",parse:p=>(0,f.oA)(p,1e6)},n={kind:"rate",parse:f.WN},
o={kind:"lint levels"},i={kind:"milliseconds",parse:p=>(0,f.oA)(p,A,"a whole number of milliseconds")},v={kind:"count or auto",parse:p=>p==="auto"?p:(0,f.oA)(p,1e3,'"auto" or a whole number')},T=p=>(0,f.
HU)(p,["true","false"])==="true",h={kind:"switch",parse:T},S={kind:"switch or auto",choices:["auto","true","false"],parse:p=>(0,f.HU)(p,["auto","true","false"])==="auto"?"auto":T(p)},U={kind:"rules",choices:O,
parse:p=>p==="none"?[]:(p.match(/[^\s,]+/g)??[p]).map(w=>(0,f.HU)(w,O))};function $(p){return{kind:"choice",choices:p,parse:w=>(0,f.HU)(w,p)}}const N={fixtures:{value:d,default:"evals",help:"The folde\
r of fixtures.",affects:"run",flag:"<dir>",alias:"fixtures-dir",isInput:!0},timeout:{value:i,default:3e4,help:"Milliseconds that a step may take.",affects:"run",flag:"<ms>",isInput:!0},concurrency:{value:v,
help:"How many cases run at once.",affects:"run",flag:"<n|auto>",isInput:!0},isolation:{value:$(M),default:"fresh",help:"Which cases share a server process.",affects:"run",flag:"<mode>",isInput:!0},sandbox:{
value:S,default:"auto",help:"Which cases run in the sandbox.",affects:"run",flag:"[mode]",isInput:!0},probe:{value:h,default:!1,help:"Also call every tool with generated input, in the sandbox.",affects:"\
run",flag:"",isInput:!0},model_calls:{value:$(["changed","live","none"]),default:"changed",help:"When to ask a model instead of reusing the baseline's answer.",affects:"run",flag:"<mode>",isInput:!0},
on_missing_key:{value:$(["error","skip"]),default:"error",help:"What becomes of a case that needs a model and has no key.",affects:"run"},setup:{value:u,help:"The shell command that builds a checkout \
of the base commit.",affects:"run",flag:"<command>",isInput:!0},min_pass_rate:{value:n,default:1,help:"The lowest pass rate that passes the gate, such as 0.95 or 95%.",affects:"gate",flag:"<rate>",isInput:!0},
lookback_runs:{value:r,default:1,help:"How many of the newest runs the pass rate is also pooled over.",affects:"gate",flag:"<n>",isInput:!0},fail_on:{value:U,default:["regression","breaking","lint","r\
emoved","weakened"],help:"The differences from the baseline that fail the gate.",affects:"gate",flag:"<rules>",isInput:!0},lint:{value:o,default:{},help:"A level for each lint rule to change.",affects:"\
gate"},tool_list_budget:{value:r,help:"The most bytes that one server's tool definitions may take.",affects:"gate"},history_dir:{value:d,default:".mcp-eval",help:"The folder of stored runs.",affects:"\
storage",flag:"<dir>"},db:{value:d,help:"A SQLite file to store runs in instead.",affects:"storage",flag:"<file>",alias:"db-path"}},k=Object.entries(N),j=Object.fromEntries(k.flatMap(([p,w])=>"default"in
w?[[p,w.default]]:[]));function y(p){return p.replaceAll("_","-")}function C(p,w){return Object.fromEntries(k.flatMap(([l,{affects:e}])=>e===p?[[l,w[l]]]:[]))}function D(p){return C("gate",p)}function I(p){
const w=k.flatMap(([l,e])=>{const s=p(y(l),e)?.trim(),{parse:t}=e.value;return s&&t?[[l,(0,f.ZY)(y(l),s,t)]]:[]});return Object.fromEntries(w)}function P(p){const w=k.flatMap(([l,{value:e}])=>{const s=p[l]??
void 0;return s===void 0?[]:e.kind==="switch"?[[l,s!==!1]]:[[l,e.kind==="rate"&&typeof s=="string"?(0,f.WN)(s):s]]});return Object.fromEntries(w)}}),51917:((B,b,c)=>{"use strict";c.d(b,{Bj:()=>d,i7:()=>A,
oS:()=>u,wy:()=>g});var f=c(59553);const O=/\$\$\{|\$\{(?:env:)?([A-Za-z_]\w*)(?::-((?:[^{}]|\{\{[^{}]*\}\}|\{[^{}]*\})*))?\}/g;function M(r,n,o){return r.replace(O,(i,v,T)=>{if(v===void 0)return"${";
const h=typeof n[v]=="string"?n[v]:void 0;return!h&&T!==void 0?M(T,n,o):(h!==void 0?o.passed[v]=h:o.unset.includes(v)||o.unset.push(v),h??i)})}function g(r,n){const o={passed:{},unset:[]};return{text:M(
r,n,o),...o}}function A(r,n){const o={passed:{},unset:[]};return{spec:u(r,i=>M(i,n,o)),...o}}function u(r,n){const{name:o,upstream:i,...v}=r;return{...r,...(0,f.to)(v,n)}}function d(r){return/\$\{[^}]*\}?/.
exec(r.replace(O,""))?.[0]}}),54090:((B,b,c)=>{"use strict";c.d(b,{$z:()=>O,Oy:()=>M,ph:()=>f});function f(g,A,u){return g.has(A)||g.set(A,u()),g.get(A)}function O(g,A){const u=new Map;for(const d of g)
f(u,A(d),()=>[]).push(d);return u}function M(g,A){let u=0;for(;u<g.length&&g[u]===A[u];)u++;return u}}),78552:((B,b,c)=>{"use strict";c.d(b,{$8:()=>O,Wz:()=>M,bD:()=>g,eb:()=>f});class f extends Error{name="\
UsageError"}class O extends f{problems;constructor(u){super(u.map(({file:d,line:r,message:n})=>`${d}${r?`:${r}`:""}: ${n}`).join(`
`)),this.problems=u}}class M extends Error{name="ModelUnavailableError"}function g(A){return A?.message??String(A)}}),49813:((B,b,c)=>{"use strict";c.d(b,{HU:()=>g,WN:()=>u,ZY:()=>M,oA:()=>A,uK:()=>d});
var f=c(78552),O=c(50110);function M(r,n,o){try{return o(n)}catch(i){throw i instanceof f.eb?new f.eb(`${r} ${i.message}`):i}}function g(r,n){const o=n.find(i=>i===r);if(o)return o;throw new f.eb(`mus\
t be one of ${n.join(", ")}, not "${r}".${(0,O.au)(r,n)}`)}function A(r,n,o="a whole number",i=1){if(/^\d+$/.test(r)&&Number(r)>=i&&Number(r)<=n)return Number(r);throw new f.eb(`must be ${o} from ${i}\
 to ${n}, not "${r}".`)}function u(r){const[,n,o]=/^(\d*\.?\d+) ?(%?)$/.exec(r)??[],i=Number(o?`${n}e-2`:n);if(i<=1)return i;throw new f.eb(`must be from 0 to 1, such as 0.95, or a percentage, such as\
 95%, not "${r}".`)}function d(r){const[n=0,o=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(r.trim())?.slice(1).map(Number)??[];if(n>=1&&n<=o)return{index:n,total:o};throw new f.eb(`shard must be i/n with i from 1 t\
o n, such as 2/4, not "${r}".`)}}),50110:((B,b,c)=>{"use strict";c.d(b,{$Q:()=>g,KN:()=>M,U9:()=>O,XT:()=>A,Z9:()=>d,au:()=>u});var f=c(21916);function O(r,n,o=`${n}s`){return`${r} ${r===1?n:o}`}function M(r){
return`${Math.floor(r*1e3+1e-9)/10}%`}function g(r,n){return r.length<=n?r:`${r.slice(0,n).replace(/[\ud800-\udbff]$/,"")}\u2026`}function A(r,n=3){const o=r.slice(0,n).join(", ");return r.length>n?`${o}\
 and ${r.length-n} more`:o}function u(r,n){if(n.length===0)return"";const o=(0,f.kp)(r.toLowerCase(),n);return(0,f.Io)(r.toLowerCase(),o.toLowerCase())<=Math.max(2,r.length/3)?` Did you mean "${o}"?`:
""}function d(r=""){return r.replace(new RegExp("(\\p{Ll}|\\d)(\\p{Lu})","gu"),"$1 $2").toLowerCase().match(/[\p{L}\p{N}]+/gu)??[]}})};
