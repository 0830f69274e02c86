"use strict";exports.id=9852,exports.ids=[9852,7092],exports.modules={57092:((P,L,o)=>{o.d(L,{Script:()=>f,X:()=>w,c:()=>x});var M=o(95074),T=o(78552),E=o(59553),A=o(23992),$=o(40193),l=o(50110),_=o(27859);const O=1e4;
function m(e){const s=(0,E.D7)((0,E.D7)(e).properties);return Object.fromEntries(Object.entries(s).flatMap(([t,r])=>(0,E.OW)(r)?[[t,u(r)]]:[]))}function u(e){if(e.type==="boolean")return e.const??!0;const s=e.
const??e.default??c(e)[0];if(s!==void 0)return s;if(e.type==="array")return c(e.items).slice(0,v(1,e.minItems,e.maxItems));if(e.type==="number")return v(1,e.minimum,e.maximum);if(e.type==="integer")return Math.
ceil(v(1,e.minimum,e.maximum));const t=Math.min(v(7,e.minLength,e.maxLength),O);return _.j[String(e.format)]??"".padEnd(t,"example")}function c(e){const s=(0,E.OW)(e)?e.enum??e.oneOf??e.anyOf:void 0;return Array.
isArray(s)?s.flatMap(t=>(0,E.OW)(t)?t.const??[]:t):[]}function v(e,s,t){return Math.min(Math.max(e,Number(s??-1/0)),Number(t??1/0))}const p={elicit:"elicitation",sample:"sampling request"};class w extends Error{}
class f{asked={elicit:[],sample:[]};advice;refusals=[];#t;constructor(s,t=!1){const{elicit:r=t?h:void 0,sample:a=t?()=>"example":void 0}=s;this.#t={elicit:r,sample:a}}has(s){return this.#t[s]!==void 0}get isOrdered(){
return Object.values(this.#t).some(s=>s!==void 0&&typeof s!="function")}async elicit(s){const{action:t,content:r}=await this.#s("elicit",this.#t.elicit,s);if(t!=="accept")return{action:t};if(s.mode===
"url")return r?this.refuse("elicit",'The server asked to open a URL, which takes no "content"'):{action:t};const a=await j(s.requestedSchema??{},r??{});return a.length===0?{action:t,content:r??{}}:this.
refuse("elicit",`"elicit" does not fit the form that the server sent: ${(0,l.XT)(a)}`)}async sample(s){const t=await this.#s("sample",this.#t.sample,s),r=typeof t=="string"?{content:{type:"text",text:t}}:
t;return{role:"assistant",model:A.A.name,stopReason:"endTurn",...r}}refuse(s,t){throw this.refusals.push({key:s,message:t}),new w(t)}faults(s){return this.refusals.length>0?this.refusals:["elicit","sa\
mple"].flatMap(t=>{const r=this.#t[t],[a,n]=[typeof r=="function"?0:(0,$.c3)(r??[]).length,this.asked[t].length],i=n===0?`no ${p[t]}`:`only ${(0,l.U9)(n,p[t])}`,y=`"${t}" has ${(0,l.U9)(a,"answer")}, \
but the server sent ${i}`;return a>n?[{key:t,message:s?`${y}. The call gave an error: ${s}`:y}]:[]})}async#s(s,t,r){const a=this.asked[s].push(r)-1;if(typeof t=="function")return(async()=>t(r))().catch(
g=>this.refuse(s,`"${s}" threw: ${(0,T.bD)(g)}`));const n=(0,$.c3)(t??[])[a];if(n!==void 0)return n;const i=s==="elicit"?`asked the user ${JSON.stringify(r.message)}`:"sent a sampling request",y=t===void 0?
`Add "${s}"`:`Add another answer to "${s}", as a list`;return this.refuse(s,`The server ${i}, and nothing answers it. ${y}.`)}}function h({mode:e,requestedSchema:s}){return e==="url"?{action:"accept"}:
{action:"accept",content:m(s)}}async function j(e,s){const t=Object.keys((0,E.D7)((0,E.D7)(e).properties)),r=Object.keys(s).filter(n=>!t.includes(n));return[...await(0,M.K3)(e,s).catch(n=>[`its schema\
 cannot be used: ${(0,T.bD)(n)}`]),...r.map(n=>`it has no field "${n}".${(0,l.au)(n,t)}`)]}function x(e){if(/elicit/i.test(e))return{key:"elicit",message:'The server may need to ask the user. Add "eli\
cit".'};if(/sampling/i.test(e))return{key:"sample",message:'The server may need to ask a model. Add "sample".'};if(/\broots\b/i.test(e))return{key:"roots",message:'The server may need roots. Add "root\
s" to the case.'}}}),73546:((P,L,o)=>{o.d(L,{T:()=>A,j:()=>E});var M=o(28139),T=o(59553);function E(m,u,c){if(m==="resource")return $(u.contents).map(_).join(`
`);if(m==="prompt")return $(u.messages).flatMap(({content:h})=>$([h??null].flat())).map(l).join(`
`);const v=$(u.content),p=v.map(l);return v.some(({type:f,text:h})=>f==="text"&&h!=="")||u.structuredContent===void 0?p.join(`
`):[c??JSON.stringify(u.structuredContent),...p.filter(Boolean)].join(`
`)}function A({contents:m}){return[...new Set($(m).flatMap(({mimeType:u})=>typeof u=="string"?u:[]))]}function $(m){return Array.isArray(m)?m.filter(T.OW):[]}function l(m){const{type:u,text:c,data:v,mimeType:p,
uri:w,resource:f}=m;if(u==="text")return String(c);if(u==="resource_link")return O([u,w,p]);if(u==="resource"&&(0,T.OW)(f)){const h=[u,f.uri,f.mimeType];return typeof f.text=="string"?`${O(h)}
${f.text}`:O(h,Buffer.from(String(f.blob),"base64"))}return O([u,p],Buffer.from(String(v),"base64"))}function _({text:m,blob:u,mimeType:c}){return typeof m=="string"?m:O(["blob",c],Buffer.from(String(
u),"base64"))}function O(m,u){const c=u?`, ${u.length} bytes, sha256 ${(0,M.s)(u).slice(0,16)}`:"";return`[${m.filter(Boolean).join(" ")}${c}]`}}),76597:((P,L,o)=>{o.d(L,{$:()=>E,L:()=>A});var M=o(65328),
T=o(45954);function E(l,_){const O=new URL(l.url),m={...$(O),...l.headers};if(_===void 0)return{url:O,headers:m,oauth:l.oauth};const u=_===T.E6?{}:l.identities?.[_];if(!u)throw new Error(`The server h\
as no identity "${_}"`);const c=[...O.searchParams.keys()].filter(M.n0);for(const h of c)O.searchParams.delete(h);const v=Object.values(l.identities??{}).flatMap(h=>Object.keys(h.headers??{})),p=h=>(0,M.
n0)(h)||v.some(j=>j.toLowerCase()===h.toLowerCase()),f=l.oauth||c.length>0||Object.keys(m).some(p)?Object.entries(m).filter(([h])=>!p(h)):[];return{url:O,headers:{...Object.fromEntries(f),...u.headers},
oauth:u.oauth}}function A(l){return JSON.stringify(E(l))!==JSON.stringify(E(l,T.E6))}function $(l){if(!l.username&&!l.password)return{};const _=Buffer.from(decodeURIComponent(`${l.username}:${l.password}`)).
toString("base64");return l.username="",l.password="",{Authorization:`Basic ${_}`}}}),29251:((P,L,o)=>{o.d(L,{f:()=>_});var M=o(33653),T=o(87975),E=o(76071),A=o(59553),$=o(34384);const l=1e3;async function _({
capabilities:c,instructions:v,protocolVersion:p},w){const f=async(r,a,n)=>{const{method:i,field:y}=M.m[a],d=r?await O(w,a,p):void 0,g=d?.flatMap(D=>(0,M.u)(a,D,p))??[];return{entries:d?.flatMap(D=>D[y]).
map(D=>m(D,n,i)),refusals:g}},h=!c.tools&&!c.resources&&!c.prompts,j=await Promise.all([f(c.tools||h,"tools",T.uc),f(c.resources,"resources",T.WJ),f(c.resources,"resource_templates",T.SW),f(c.prompts,
"prompts",T.MH)]),[x,e,s,t]=j;if(c.tools&&!x.entries)throw new Error("The server declares tools, but has no tools/list");return{capabilities:c,instructions:v,tools:x.entries??[],resources:e.entries??[],
resource_templates:s.entries??[],prompts:t.entries??[],refusals:j.flatMap(({refusals:r})=>r)}}async function O(c,v,p){const{method:w,field:f}=M.m[v],h=[],j=new Set;let x;for(;h.length<l;){const e=await c(
w,x);if(!e&&x===void 0)return;if(!e||!Array.isArray(e[f]))throw new Error(`The server's answer to ${w} has no "${f}" list`);if(x===""&&JSON.stringify(e[f])===JSON.stringify(h[0]?.[f]))return h;h.push(
e);const{nextCursor:s}=e;if(typeof s!="string"||s===""&&!(0,E.oy)(p))return h;if(j.has(s))throw new Error(`${w} never ends: the server repeats the cursor "${s}"`);j.add(s),x=s}throw new Error(`${w} ha\
s more than the limit of ${l} pages`)}function m(c,v,p){const w=u(c),f=v.safeParse(w);if(f.success)return f.data;for(const{path:e}of f.error.issues){const s=(0,$.xm)(w,e.slice(0,-1).map(String));(0,A.
OW)(s)&&delete s[String(e.at(-1))]}const{data:h,error:j}=v.safeParse(w);if(!j)return h;const x=j.issues[0]?.path.join(".");throw new Error(`An entry of ${p} has a missing or malformed "${x}": ${JSON.stringify(
c)}`)}function u(c){if(!(0,A.OW)(c))return c;const v=Object.entries(c).filter(([,p])=>p!==null);return Object.fromEntries(v.map(([p,w])=>[p,Array.isArray(w)?w.map(u):w]))}}),27859:((P,L,o)=>{o.d(L,{j:()=>M});
const M={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"}}),
27214:((P,L,o)=>{o.d(L,{visitServer:()=>j});var M=o(91035),T=o(76597),E=o(30164),A=o(76071),$=o(59553),l=o(23992),_=o(61509),O=o(86531);let m=1e6;async function u(s,t,r){const a={jsonrpc:"2.0",id:++m,
...c(s)};let n;const i=async()=>{const{promise:y,resolve:d}=(0,_.y)();n=await t.openTransport();const g=n.onmessage;return n.onmessage=S=>{g?.(S),!("method"in S)&&S.id===a.id&&d(S)},await n.start(),await n.
send(a),y};try{const{result:y}=await(0,O.zD)(t).watch(a.method,r,i),{protocolVersion:d,supportedVersions:g}=(0,$.D7)(y);return[(0,A.oy)(s)?g:d].flat().includes(s)}finally{await n?.close()}}function c(s){
return(0,A.oy)(s)?{method:"server/discover",params:{_meta:{[E._r]:s,[E.sr]:l.A,[E.or]:{}}}}:{method:"initialize",params:{protocolVersion:s,capabilities:{},clientInfo:l.A}}}var v=o(52396),p=o(45954),w=o(
27848),f=o(35335);const h=429;async function j(s){const t=new x(s);try{await t.renew();const r=s.spec.url===void 0?await t.overStdio():await t.overHttp();return t.wasLimited?void 0:{...r,ports:t.ports,
wasLost:t.wasLost}}finally{await t.close()}}class x{ports=[];wasLost=!1;wasLimited=!1;#t;#s;#a;#r;#n=!1;constructor(t){this.#t=t;const{patience:r,limits:a,spec:n}=t,i=n.command===void 0;this.#s=i?a:{...a,
timeout:Math.min(r,a.timeout)};const y=A.TQ.find(d=>d===n.protocol);this.#a={legacy:y??"legacy",modern:"modern"}}get#i(){return this.#r.link}async renew(){await this.close(),this.#t.limits.signal?.throwIfAborted();
const t=await this.#t.launch();[this.#r,this.#n]=[t,!1],t.port&&this.ports.push(t.port),t.link.lost.then(()=>{this.#r===t&&([this.#n,this.wasLost]=[!0,!0])})}async close(){const t=this.#r?.link;this.#r=
void 0,await t?.close()}async overStdio(){const{limits:t,revision:r,isExitKnown:a}=this.#t,n=(0,A.oy)(r);let i=n;n||this.#o(A.Du,t).then(b=>{i=b});let y=await this.#e("legacy",this.#s),d=i&&!y.revision?
await this.#e("modern",this.#s):void 0;!y.contract&&!n&&(await this.renew(),this.wasLost=!1,y=await this.#e("legacy",t));const g=await this.#c(y);i&&!d&&(d=await this.#e("modern",this.#s)),d&&!d.contract&&
(d=await this.renew().then(()=>this.#e("modern",t)));const{wasLost:S}=this,D=a||this.#n?void 0:await this.#i.awaitExit?.(f.D);return this.wasLost=S,{legacy:y,modern:d,revisions:g,outlivesInput:D===void 0?
void 0:!D}}async overHttp(){const{limits:t,revision:r,spec:a}=this.#t,n=(0,A.oy)(r)?"modern":"legacy",i={},y=g=>this.#e(g,t,async S=>{i.second=await this.#l(g,S)});i.legacy=await y("legacy");const d=i.
second?.contract!==void 0;if((d||!i.legacy.revision)&&(i.revisions=await this.#c(i.legacy)),(this.#n||i.second&&!d)&&await this.renew(),(n==="modern"||await this.#o(A.Du,this.#s))&&(i.modern=await(i.second?
this.#e("modern",t):y("modern"))),!(0,T.L)({...a,url:(0,w.BB)(a.url??"",{tmp:"",port:1})}))return{...i,anonymous:{}};for(const g of[n,n==="modern"?"legacy":"modern"]){if(i.anonymous?.contract||i.anonymous&&
!i[g]?.contract)break;this.#n&&await this.renew();const S=await this.#e(g,t,void 0,p.E6);(S.contract||!i.anonymous)&&(i.anonymous=S)}return i}async#e(t,r,a,n,i=n?{}:this.#t.capable){const{limits:y}=this.#t;
let d;try{d=await(0,M.Y)(this.#i,this.#a[t],r,i,n);const g=await d.contract(y);return i.acceptsAll&&(g.views=await(0,v.pg)(g,S=>e(d,S,y))),await a?.(d),{revision:d.protocolVersion,contract:g}}catch(g){
return this.#u(g),{revision:d?.protocolVersion,error:g}}finally{await d?.close()}}async#l(t,r){const a=()=>r.contract(this.#s).catch(n=>{throw new Error(`The first session stopped working: ${n.message}`)});
return this.#e(t,this.#s,async()=>{await a()},void 0,{})}async#c({revision:t}){if(!t)return[];const r=this.#i.isHttp||await this.#o(t,this.#s),a=[t],n=i=>i<t||i>t&&this.#a.legacy!=="legacy";for(const i of A.
TQ.filter(n))(!r||this.#n)&&await this.renew(),await this.#o(i,this.#t.limits)&&a.push(i);return a}#o(t,r,a=!0){return u(t,this.#i,r).catch(n=>{this.#u(n);const i=this.#t.spec.url&&((0,O.AI)(n)==="cra\
sh"||((0,O.c2)(n)??0)>=500);return a&&i?this.#o(t,r,!1):!1})}#u(t){(0,O.c2)(t)===h&&(this.wasLimited=!0)}}async function e(s,t,r){const{result:a,output:n}=await s.call("resource",t,{},r);if(!a)throw new Error(
n);return a}}),23992:((P,L,o)=>{o.d(L,{A:()=>M});const M={name:"mcp-eval",version:"1.0.0"}})};
