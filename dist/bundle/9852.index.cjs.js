"use strict";exports.id=9852,exports.ids=[9852,3102,7092],exports.modules={57092:((Y,S,o)=>{o.d(S,{Script:()=>_,X:()=>p,c:()=>A});var t=o(95074),j=o(78552),O=o(59553),g=o(23992),E=o(40193),c=o(50110),I=o(27859);const w=1e4;
function f(r){const n=(0,O.D7)((0,O.D7)(r).properties);return Object.fromEntries(Object.entries(n).flatMap(([e,a])=>(0,O.OW)(a)?[[e,l(a)]]:[]))}function l(r){if(r.type==="boolean")return r.const??!0;const n=r.
const??r.default??d(r)[0];if(n!==void 0)return n;if(r.type==="array")return d(r.items).slice(0,v(1,r.minItems,r.maxItems));if(r.type==="number")return v(1,r.minimum,r.maximum);if(r.type==="integer")return Math.
ceil(v(1,r.minimum,r.maximum));const e=Math.min(v(7,r.minLength,r.maxLength),w);return I.j[String(r.format)]??"".padEnd(e,"example")}function d(r){const n=(0,O.OW)(r)?r.enum??r.oneOf??r.anyOf:void 0;return Array.
isArray(n)?n.flatMap(e=>(0,O.OW)(e)?e.const??[]:e):[]}function v(r,n,e){return Math.min(Math.max(r,Number(n??-1/0)),Number(e??1/0))}const u={elicit:"elicitation",sample:"sampling request"};class p extends Error{}
class _{asked={elicit:[],sample:[]};advice;refusals=[];#t;constructor(n,e=!1){const{elicit:a=e?M:void 0,sample:m=e?()=>"example":void 0}=n;this.#t={elicit:a,sample:m}}has(n){return this.#t[n]!==void 0}get isOrdered(){
return Object.values(this.#t).some(n=>n!==void 0&&typeof n!="function")}async elicit(n){const{action:e,content:a}=await this.#e("elicit",this.#t.elicit,n);if(e!=="accept")return{action:e};if(n.mode===
"url")return a?this.refuse("elicit",'The server asked to open a URL, which takes no "content"'):{action:e};const m=await T(n.requestedSchema??{},a??{});return m.length===0?{action:e,content:a??{}}:this.
refuse("elicit",`"elicit" does not fit the form that the server sent: ${(0,c.XT)(m)}`)}async sample(n){const e=await this.#e("sample",this.#t.sample,n),a=typeof e=="string"?{content:{type:"text",text:e}}:
e;return{role:"assistant",model:g.A.name,stopReason:"endTurn",...a}}refuse(n,e){throw this.refusals.push({key:n,message:e}),new p(e)}faults(n){return this.refusals.length>0?this.refusals:["elicit","sa\
mple"].flatMap(e=>{const a=this.#t[e],[m,s]=[typeof a=="function"?0:(0,E.c3)(a??[]).length,this.asked[e].length],i=s===0?`no ${u[e]}`:`only ${(0,c.U9)(s,u[e])}`,y=`"${e}" has ${(0,c.U9)(m,"answer")}, \
but the server sent ${i}`;return m>s?[{key:e,message:n?`${y}. The call gave an error: ${n}`:y}]:[]})}async#e(n,e,a){const m=this.asked[n].push(a)-1;if(typeof e=="function")return(async()=>e(a))().catch(
P=>this.refuse(n,`"${n}" threw: ${(0,j.bD)(P)}`));const s=(0,E.c3)(e??[])[m];if(s!==void 0)return s;const i=n==="elicit"?`asked the user ${JSON.stringify(a.message)}`:"sent a sampling request",y=e===void 0?
`Add "${n}"`:`Add another answer to "${n}", as a list`;return this.refuse(n,`The server ${i}, and nothing answers it. ${y}.`)}}function M({mode:r,requestedSchema:n}){return r==="url"?{action:"accept"}:
{action:"accept",content:f(n)}}async function T(r,n){const e=Object.keys((0,O.D7)((0,O.D7)(r).properties)),a=Object.keys(n).filter(s=>!e.includes(s));return[...await(0,t.K3)(r,n).catch(s=>[`its schema\
 cannot be used: ${(0,j.bD)(s)}`]),...a.map(s=>`it has no field "${s}".${(0,c.au)(s,e)}`)]}function A(r){if(/elicit/i.test(r))return{key:"elicit",message:'The server may need to ask the user. Add "eli\
cit".'};if(/sampling/i.test(r))return{key:"sample",message:'The server may need to ask a model. Add "sample".'};if(/\broots\b/i.test(r))return{key:"roots",message:'The server may need roots. Add "root\
s" to the case.'}}}),73546:((Y,S,o)=>{o.d(S,{T:()=>g,j:()=>O});var t=o(28139),j=o(59553);function O(f,l,d){if(f==="resource")return E(l.contents).map(I).join(`
`);if(f==="prompt")return E(l.messages).flatMap(({content:M})=>E([M??null].flat())).map(c).join(`
`);const v=E(l.content),u=v.map(c);return v.some(({type:_,text:M})=>_==="text"&&M!=="")||l.structuredContent===void 0?u.join(`
`):[d??JSON.stringify(l.structuredContent),...u.filter(Boolean)].join(`
`)}function g({contents:f}){return[...new Set(E(f).flatMap(({mimeType:l})=>typeof l=="string"?l:[]))]}function E(f){return Array.isArray(f)?f.filter(j.OW):[]}function c(f){const{type:l,text:d,data:v,mimeType:u,
uri:p,resource:_}=f;if(l==="text")return String(d);if(l==="resource_link")return w([l,p,u]);if(l==="resource"&&(0,j.OW)(_)){const M=[l,_.uri,_.mimeType];return typeof _.text=="string"?`${w(M)}
${_.text}`:w(M,Buffer.from(String(_.blob),"base64"))}return w([l,u],Buffer.from(String(v),"base64"))}function I({text:f,blob:l,mimeType:d}){return typeof f=="string"?f:w(["blob",d],Buffer.from(String(
l),"base64"))}function w(f,l){const d=l?`, ${l.length} bytes, sha256 ${(0,t.s)(l).slice(0,16)}`:"";return`[${f.filter(Boolean).join(" ")}${d}]`}}),76597:((Y,S,o)=>{o.d(S,{$:()=>O,L:()=>g});var t=o(65328),
j=o(45954);function O(c,I){const w=new URL(c.url),f={...E(w),...c.headers};if(I===void 0)return{url:w,headers:f,oauth:c.oauth};const l=I===j.E6?{}:c.identities?.[I];if(!l)throw new Error(`The server h\
as no identity "${I}"`);const d=[...w.searchParams.keys()].filter(t.n0);for(const M of d)w.searchParams.delete(M);const v=Object.values(c.identities??{}).flatMap(M=>Object.keys(M.headers??{})),u=M=>(0,t.
n0)(M)||v.some(T=>T.toLowerCase()===M.toLowerCase()),_=c.oauth||d.length>0||Object.keys(f).some(u)?Object.entries(f).filter(([M])=>!u(M)):[];return{url:w,headers:{...Object.fromEntries(_),...l.headers},
oauth:l.oauth}}function g(c){return JSON.stringify(O(c))!==JSON.stringify(O(c,j.E6))}function E(c){if(!c.username&&!c.password)return{};const I=Buffer.from(decodeURIComponent(`${c.username}:${c.password}`)).
toString("base64");return c.username="",c.password="",{Authorization:`Basic ${I}`}}}),29251:((Y,S,o)=>{o.d(S,{f:()=>I});var t=o(33653),j=o(87975),O=o(76071),g=o(59553),E=o(34384);const c=1e3;async function I({
capabilities:d,instructions:v,protocolVersion:u},p){const _=async(a,m,s)=>{const{method:i,field:y}=t.m[m],h=a?await w(p,m,u):void 0,P=h?.flatMap($=>(0,t.u)(m,$,u))??[];return{entries:h?.flatMap($=>$[y]).
map($=>f($,s,i)),refusals:P}},M=!d.tools&&!d.resources&&!d.prompts,T=await Promise.all([_(d.tools||M,"tools",j.uc),_(d.resources,"resources",j.WJ),_(d.resources,"resource_templates",j.SW),_(d.prompts,
"prompts",j.MH)]),[A,r,n,e]=T;if(d.tools&&!A.entries)throw new Error("The server declares tools, but has no tools/list");return{capabilities:d,instructions:v,tools:A.entries??[],resources:r.entries??[],
resource_templates:n.entries??[],prompts:e.entries??[],refusals:T.flatMap(({refusals:a})=>a)}}async function w(d,v,u){const{method:p,field:_}=t.m[v],M=[],T=new Set;let A;for(;M.length<c;){const r=await d(
p,A);if(!r&&A===void 0)return;if(!r||!Array.isArray(r[_]))throw new Error(`The server's answer to ${p} has no "${_}" list`);if(A===""&&JSON.stringify(r[_])===JSON.stringify(M[0]?.[_]))return M;M.push(
r);const{nextCursor:n}=r;if(typeof n!="string"||n===""&&!(0,O.oy)(u))return M;if(T.has(n))throw new Error(`${p} never ends: the server repeats the cursor "${n}"`);T.add(n),A=n}throw new Error(`${p} ha\
s more than the limit of ${c} pages`)}function f(d,v,u){const p=l(d),_=v.safeParse(p);if(_.success)return _.data;for(const{path:r}of _.error.issues){const n=(0,E.xm)(p,r.slice(0,-1).map(String));(0,g.
OW)(n)&&delete n[String(r.at(-1))]}const{data:M,error:T}=v.safeParse(p);if(!T)return M;const A=T.issues[0]?.path.join(".");throw new Error(`An entry of ${u} has a missing or malformed "${A}": ${JSON.stringify(
d)}`)}function l(d){if(!(0,g.OW)(d))return d;const v=Object.entries(d).filter(([,u])=>u!==null);return Object.fromEntries(v.map(([u,p])=>[u,Array.isArray(p)?p.map(l):p]))}}),33653:((Y,S,o)=>{o.d(S,{m:()=>w,
u:()=>n});var t=o(94343),j=o(43759),O=o(73102),g=o(76071),E=o(59553),c=o(34384),I=o(31746);const w={tools:{method:"tools/list",field:"tools",key:"name"},resources:{method:"resources/list",field:"resou\
rces",key:"uri"},resource_templates:{method:"resources/templates/list",field:"resourceTemplates",key:"uriTemplate"},prompts:{method:"prompts/list",field:"prompts",key:"name"}},f=t.lqM(t.YjP()),l=t.lqM(
t.zMY()),d=t.lqM(t.YOg(t.YjP())),v=t.lqM(t.Ikc({})),u={name:t.YjP(),title:f,description:f,icons:t.lqM(t.YOg(t.Ikc({src:t.YjP(),mimeType:f,sizes:d,theme:t.lqM(t.k5n(["light","dark"]))}))),_meta:v},p={...u,
mimeType:f,annotations:t.lqM(t.Ikc({audience:t.lqM(t.YOg(t.k5n(["user","assistant"]))),priority:t.lqM(t.aig().check(j.qm(0,"a number from 0 to 1"),j.Zm(1,"a number from 0 to 1"))),lastModified:t.lqM(O.
w$({offset:!0,error:"a date and time with a zone"}))}))};function _(s,i={}){const y={title:f,readOnlyHint:l,destructiveHint:l,idempotentHint:l,openWorldHint:l};return t.Ikc({...u,inputSchema:t.FsL(t.pdi(
h=>(0,E.D7)(h)),s),outputSchema:t.lqM(s),annotations:t.lqM(t.Ikc(y)),...i})}const M=t.IeY(s=>typeof s=="object"&&s!==null,"an object"),T={resources:t.Ikc({...p,size:t.lqM(t.aig())}),resource_templates:t.
Ikc(p),prompts:t.Ikc({...u,arguments:t.lqM(t.YOg(t.Ikc({name:t.YjP(),description:f,required:l})))})},A={...T,page:t.Ikc({nextCursor:f}),tools:_(t.Ikc({properties:t.lqM(t.g1P(t.YjP(),M)),required:d}),{
execution:t.lqM(t.Ikc({taskSupport:t.lqM(t.k5n(["required","optional","forbidden"]))}))})},r={...T,page:t.Ikc({nextCursor:f,ttlMs:t.Whr().check(j.qm(0,"0 or more")),cacheScope:t.k5n(["public","private"])}),
tools:_(t.Ikc({$schema:f}))};function n(s,i,y){const h=(0,g.oy)(y)?r:A,{field:P,key:D}=w[s],$=[i[P]].flat().filter(E.OW);return[...e(i,h.page).map(L=>({list:s,...L})),...$.flatMap(L=>e(L,h[s]).map(k=>({
list:s,item:String(L[D]),...k})))]}function e(s,i){return(i.safeParse(s).error?.issues??[]).map(y=>{const h=y.path.map(String);return{path:h,fault:`is ${a((0,c.xm)(s,h))}, and must be ${m(y)}`}})}function a(s){
if(s===void 0)return"missing";const i=JSON.stringify(s);return i.length<=60?(0,I.aY)(i):typeof s=="string"?"a long string":Array.isArray(s)?"a list":"an object"}function m(s){return s.code==="invalid_\
value"?s.values.map(y=>(0,I.aY)(JSON.stringify(y))).join(" or "):s.code!=="invalid_type"?s.message:{record:"an object",object:"an object",array:"a list",int:"an integer"}[s.expected]??`a ${s.expected}`}}),
31746:((Y,S,o)=>{o.d(S,{E5:()=>O,aY:()=>j,pw:()=>g});var t=o(50110);function j(E,c=120){return`\`${(0,t.$Q)(E,c).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function O(E){return(0,t.
XT)(E.map(c=>j(c)))}function g(E,c){return E===""?"added":c===""?"dropped":"changed"}}),27859:((Y,S,o)=>{o.d(S,{j:()=>t});const t={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",
email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"}}),87975:((Y,S,o)=>{o.d(S,{J3:()=>p,MH:()=>l,ML:()=>u,S3:()=>_,SW:()=>f,Sm:()=>O,
WJ:()=>w,iU:()=>M,pr:()=>g,uc:()=>I});var t=o(94343),j=o(59553);const O=t.IeY(T=>T!==void 0),g=t.IeY(j.OW),E=t.Ikc({name:t.YjP(),title:t.lqM(t.YjP()),description:t.lqM(t.YjP())}),c=t.Ikc({...E.shape,_meta:t.
lqM(g)}),I=t.Ikc({...c.shape,inputSchema:t.lqM(O),outputSchema:t.lqM(O),annotations:t.lqM(g),execution:t.lqM(g)}),w=t.Ikc({...c.shape,uri:t.YjP(),mimeType:t.lqM(t.YjP())}),f=t.Ikc({...c.shape,uriTemplate:t.
YjP(),mimeType:t.lqM(t.YjP())}),l=t.Ikc({...c.shape,arguments:t.lqM(t.YOg(t.Ikc({...E.shape,required:t.lqM(t.zMY())})))}),d=t.Ikc({uri:t.YjP(),mimeType:t.lqM(t.YjP()),_meta:t.lqM(g),error:t.lqM(t.YjP())}),
v=t.Ikc({list:t.k5n(["tools","resources","resource_templates","prompts"]),item:t.lqM(t.YjP()),path:t.YOg(t.YjP()),fault:t.YjP()}),u=t.Ikc({capabilities:g,instructions:t.lqM(t.YjP()),tools:t.YOg(I),resources:t.
YOg(w),resource_templates:t.YOg(f),prompts:t.YOg(l),views:t.lqM(t.YOg(d)),refusals:t.lqM(t.YOg(v)),keeps_meta:t.lqM(t.zMY()),hidden_values:t.lqM(t.YOg(t.YjP()))}),p=["tool","resource","prompt"],_=t.Ikc(
{rule:t.YjP(),level:t.k5n(["error","warning"]),server:t.YjP(),subject:t.YjP(),message:t.YjP()}),M=t.Ikc({tools:t.aig(),tools_covered:t.aig(),tool_list_bytes:t.aig(),unused:t.YOg(t.Ikc({server:t.YjP(),
tools:t.YOg(t.YjP()),resources:t.YOg(t.YjP()),prompts:t.YOg(t.YjP())}))})}),27214:((Y,S,o)=>{o.d(S,{visitServer:()=>T});var t=o(91035),j=o(76597),O=o(30164),g=o(76071),E=o(59553),c=o(23992),I=o(61509),
w=o(86531);let f=1e6;async function l(n,e,a){const m={jsonrpc:"2.0",id:++f,...d(n)};let s;const i=async()=>{const{promise:y,resolve:h}=(0,I.y)();s=await e.openTransport();const P=s.onmessage;return s.
onmessage=D=>{P?.(D),!("method"in D)&&D.id===m.id&&h(D)},await s.start(),await s.send(m),y};try{const{result:y}=await(0,w.zD)(e).watch(m.method,a,i),{protocolVersion:h,supportedVersions:P}=(0,E.D7)(y);
return[(0,g.oy)(n)?P:h].flat().includes(n)}finally{await s?.close()}}function d(n){return(0,g.oy)(n)?{method:"server/discover",params:{_meta:{[O._r]:n,[O.sr]:c.A,[O.or]:{}}}}:{method:"initialize",params:{
protocolVersion:n,capabilities:{},clientInfo:c.A}}}var v=o(52396),u=o(45954),p=o(27848),_=o(35335);const M=429;async function T(n){const e=new A(n);try{await e.renew();const a=n.spec.url===void 0?await e.
overStdio():await e.overHttp();return e.wasLimited?void 0:{...a,ports:e.ports,wasLost:e.wasLost}}finally{await e.close()}}class A{ports=[];wasLost=!1;wasLimited=!1;#t;#e;#a;#o;#n=!1;constructor(e){this.#t=
e;const{patience:a,limits:m,spec:s}=e,i=s.command===void 0;this.#e=i?m:{...m,timeout:Math.min(a,m.timeout)};const y=g.TQ.find(h=>h===s.protocol);this.#a={legacy:y??"legacy",modern:"modern"}}get#i(){return this.#o.
link}async renew(){await this.close(),this.#t.limits.signal?.throwIfAborted();const e=await this.#t.launch();[this.#o,this.#n]=[e,!1],e.port&&this.ports.push(e.port),e.link.lost.then(()=>{this.#o===e&&
([this.#n,this.wasLost]=[!0,!0])})}async close(){const e=this.#o?.link;this.#o=void 0,await e?.close()}async overStdio(){const{limits:e,revision:a,isExitKnown:m}=this.#t,s=(0,g.oy)(a);let i=s;s||this.#r(
g.Du,e).then(L=>{i=L});let y=await this.#s("legacy",this.#e),h=i&&!y.revision?await this.#s("modern",this.#e):void 0;!y.contract&&!s&&(await this.renew(),this.wasLost=!1,y=await this.#s("legacy",e));const P=await this.#c(
y);i&&!h&&(h=await this.#s("modern",this.#e)),h&&!h.contract&&(h=await this.renew().then(()=>this.#s("modern",e)));const{wasLost:D}=this,$=m||this.#n?void 0:await this.#i.awaitExit?.(_.D);return this.
wasLost=D,{legacy:y,modern:h,revisions:P,outlivesInput:$===void 0?void 0:!$}}async overHttp(){const{limits:e,revision:a,spec:m}=this.#t,s=(0,g.oy)(a)?"modern":"legacy",i={},y=P=>this.#s(P,e,async D=>{
i.second=await this.#l(P,D)});i.legacy=await y("legacy");const h=i.second?.contract!==void 0;if((h||!i.legacy.revision)&&(i.revisions=await this.#c(i.legacy)),(this.#n||i.second&&!h)&&await this.renew(),
(s==="modern"||await this.#r(g.Du,this.#e))&&(i.modern=await(i.second?this.#s("modern",e):y("modern"))),!(0,j.L)({...m,url:(0,p.BB)(m.url??"",{tmp:"",port:1})}))return{...i,anonymous:{}};for(const P of[
s,s==="modern"?"legacy":"modern"]){if(i.anonymous?.contract||i.anonymous&&!i[P]?.contract)break;this.#n&&await this.renew();const D=await this.#s(P,e,void 0,u.E6);(D.contract||!i.anonymous)&&(i.anonymous=
D)}return i}async#s(e,a,m,s,i=s?{}:this.#t.capable){const{limits:y}=this.#t;let h;try{h=await(0,t.Y)(this.#i,this.#a[e],a,i,s);const P=await h.contract(y);return i.acceptsAll&&(P.views=await(0,v.pg)(P,
D=>r(h,D,y))),await m?.(h),{revision:h.protocolVersion,contract:P}}catch(P){return this.#u(P),{revision:h?.protocolVersion,error:P}}finally{await h?.close()}}async#l(e,a){const m=()=>a.contract(this.#e).
catch(s=>{throw new Error(`The first session stopped working: ${s.message}`)});return this.#s(e,this.#e,async()=>{await m()},void 0,{})}async#c({revision:e}){if(!e)return[];const a=this.#i.isHttp||await this.#r(
e,this.#e),m=[e],s=i=>i<e||i>e&&this.#a.legacy!=="legacy";for(const i of g.TQ.filter(s))(!a||this.#n)&&await this.renew(),await this.#r(i,this.#t.limits)&&m.push(i);return m}#r(e,a,m=!0){return l(e,this.#i,
a).catch(s=>{this.#u(s);const i=this.#t.spec.url&&((0,w.AI)(s)==="crash"||((0,w.c2)(s)??0)>=500);return m&&i?this.#r(e,a,!1):!1})}#u(e){(0,w.c2)(e)===M&&(this.wasLimited=!0)}}async function r(n,e,a){const{
result:m,output:s}=await n.call("resource",e,{},a);if(!m)throw new Error(s);return m}}),23992:((Y,S,o)=>{o.d(S,{A:()=>t});const t={name:"mcp-eval",version:"1.0.0"}}),73102:((Y,S,o)=>{o.d(S,{w$:()=>c});
var t=o(88532),j=o(56985),O=o(43759),g=o(94343);const E=t.xI("ZodMiniISODateTime",(u,p)=>{j.Ko.init(u,p),g.zUr.init(u,p)});function c(u){return O.G1(E,u)}const I=null;function w(u){return core._isoDate(
I,u)}const f=null;function l(u){return core._isoTime(f,u)}const d=null;function v(u){return core._isoDuration(d,u)}})};
