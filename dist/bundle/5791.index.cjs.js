"use strict";exports.id=5791,exports.ids=[5791,3102,7092],exports.modules={57092:((v,E,s)=>{s.d(E,{Script:()=>m,X:()=>l,c:()=>T});var t=s(95074),f=s(78552),h=s(59553),O=s(23992),_=s(40193),d=s(50110),D=s(27859);const P=1e4;
function u(n){const e=(0,h.D7)((0,h.D7)(n).properties);return Object.fromEntries(Object.entries(e).flatMap(([r,p])=>(0,h.OW)(p)?[[r,a(p)]]:[]))}function a(n){if(n.type==="boolean")return n.const??!0;const e=n.
const??n.default??c(n)[0];if(e!==void 0)return e;if(n.type==="array")return c(n.items).slice(0,M(1,n.minItems,n.maxItems));if(n.type==="number")return M(1,n.minimum,n.maximum);if(n.type==="integer")return Math.
ceil(M(1,n.minimum,n.maximum));const r=Math.min(M(7,n.minLength,n.maxLength),P);return D.j[String(n.format)]??"".padEnd(r,"example")}function c(n){const e=(0,h.OW)(n)?n.enum??n.oneOf??n.anyOf:void 0;return Array.
isArray(e)?e.flatMap(r=>(0,h.OW)(r)?r.const??[]:r):[]}function M(n,e,r){return Math.min(Math.max(n,Number(e??-1/0)),Number(r??1/0))}const i={elicit:"elicitation",sample:"sampling request"};class l extends Error{}
class m{asked={elicit:[],sample:[]};advice;refusals=[];#t;constructor(e,r=!1){const{elicit:p=r?g:void 0,sample:j=r?()=>"example":void 0}=e;this.#t={elicit:p,sample:j}}has(e){return this.#t[e]!==void 0}get isOrdered(){
return Object.values(this.#t).some(e=>e!==void 0&&typeof e!="function")}async elicit(e){const{action:r,content:p}=await this.#e("elicit",this.#t.elicit,e);if(r!=="accept")return{action:r};if(e.mode===
"url")return p?this.refuse("elicit",'The server asked to open a URL, which takes no "content"'):{action:r};const j=await S(e.requestedSchema??{},p??{});return j.length===0?{action:r,content:p??{}}:this.
refuse("elicit",`"elicit" does not fit the form that the server sent: ${(0,d.XT)(j)}`)}async sample(e){const r=await this.#e("sample",this.#t.sample,e),p=typeof r=="string"?{content:{type:"text",text:r}}:
r;return{role:"assistant",model:O.A.name,stopReason:"endTurn",...p}}refuse(e,r){throw this.refusals.push({key:e,message:r}),new l(r)}faults(e){return this.refusals.length>0?this.refusals:["elicit","sa\
mple"].flatMap(r=>{const p=this.#t[r],[j,o]=[typeof p=="function"?0:(0,_.c3)(p??[]).length,this.asked[r].length],I=o===0?`no ${i[r]}`:`only ${(0,d.U9)(o,i[r])}`,y=`"${r}" has ${(0,d.U9)(j,"answer")}, \
but the server sent ${I}`;return j>o?[{key:r,message:e?`${y}. The call gave an error: ${e}`:y}]:[]})}async#e(e,r,p){const j=this.asked[e].push(p)-1;if(typeof r=="function")return(async()=>r(p))().catch(
$=>this.refuse(e,`"${e}" threw: ${(0,f.bD)($)}`));const o=(0,_.c3)(r??[])[j];if(o!==void 0)return o;const I=e==="elicit"?`asked the user ${JSON.stringify(p.message)}`:"sent a sampling request",y=r===void 0?
`Add "${e}"`:`Add another answer to "${e}", as a list`;return this.refuse(e,`The server ${I}, and nothing answers it. ${y}.`)}}function g({mode:n,requestedSchema:e}){return n==="url"?{action:"accept"}:
{action:"accept",content:u(e)}}async function S(n,e){const r=Object.keys((0,h.D7)((0,h.D7)(n).properties)),p=Object.keys(e).filter(o=>!r.includes(o));return[...await(0,t.K3)(n,e).catch(o=>[`its schema\
 cannot be used: ${(0,f.bD)(o)}`]),...p.map(o=>`it has no field "${o}".${(0,d.au)(o,r)}`)]}function T(n){if(/elicit/i.test(n))return{key:"elicit",message:'The server may need to ask the user. Add "eli\
cit".'};if(/sampling/i.test(n))return{key:"sample",message:'The server may need to ask a model. Add "sample".'};if(/\broots\b/i.test(n))return{key:"roots",message:'The server may need roots. Add "root\
s" to the case.'}}}),73546:((v,E,s)=>{s.d(E,{T:()=>O,j:()=>h});var t=s(28139),f=s(59553);function h(u,a,c){if(u==="resource")return _(a.contents).map(D).join(`
`);if(u==="prompt")return _(a.messages).flatMap(({content:g})=>_([g??null].flat())).map(d).join(`
`);const M=_(a.content),i=M.map(d);return M.some(({type:m,text:g})=>m==="text"&&g!=="")||a.structuredContent===void 0?i.join(`
`):[c??JSON.stringify(a.structuredContent),...i.filter(Boolean)].join(`
`)}function O({contents:u}){return[...new Set(_(u).flatMap(({mimeType:a})=>typeof a=="string"?a:[]))]}function _(u){return Array.isArray(u)?u.filter(f.OW):[]}function d(u){const{type:a,text:c,data:M,mimeType:i,
uri:l,resource:m}=u;if(a==="text")return String(c);if(a==="resource_link")return P([a,l,i]);if(a==="resource"&&(0,f.OW)(m)){const g=[a,m.uri,m.mimeType];return typeof m.text=="string"?`${P(g)}
${m.text}`:P(g,Buffer.from(String(m.blob),"base64"))}return P([a,i],Buffer.from(String(M),"base64"))}function D({text:u,blob:a,mimeType:c}){return typeof u=="string"?u:P(["blob",c],Buffer.from(String(
a),"base64"))}function P(u,a){const c=a?`, ${a.length} bytes, sha256 ${(0,t.s)(a).slice(0,16)}`:"";return`[${u.filter(Boolean).join(" ")}${c}]`}}),29251:((v,E,s)=>{s.d(E,{f:()=>D});var t=s(33653),f=s(
87975),h=s(76071),O=s(59553),_=s(34384);const d=1e3;async function D({capabilities:c,instructions:M,protocolVersion:i},l){const m=async(p,j,o)=>{const{method:I,field:y}=t.m[j],Y=p?await P(l,j,i):void 0,
$=Y?.flatMap(A=>(0,t.u)(j,A,i))??[];return{entries:Y?.flatMap(A=>A[y]).map(A=>u(A,o,I)),refusals:$}},g=!c.tools&&!c.resources&&!c.prompts,S=await Promise.all([m(c.tools||g,"tools",f.uc),m(c.resources,
"resources",f.WJ),m(c.resources,"resource_templates",f.SW),m(c.prompts,"prompts",f.MH)]),[T,n,e,r]=S;if(c.tools&&!T.entries)throw new Error("The server declares tools, but has no tools/list");return{capabilities:c,
instructions:M,tools:T.entries??[],resources:n.entries??[],resource_templates:e.entries??[],prompts:r.entries??[],refusals:S.flatMap(({refusals:p})=>p)}}async function P(c,M,i){const{method:l,field:m}=t.
m[M],g=[],S=new Set;let T;for(;g.length<d;){const n=await c(l,T);if(!n&&T===void 0)return;if(!n||!Array.isArray(n[m]))throw new Error(`The server's answer to ${l} has no "${m}" list`);if(T===""&&JSON.
stringify(n[m])===JSON.stringify(g[0]?.[m]))return g;g.push(n);const{nextCursor:e}=n;if(typeof e!="string"||e===""&&!(0,h.oy)(i))return g;if(S.has(e))throw new Error(`${l} never ends: the server repea\
ts the cursor "${e}"`);S.add(e),T=e}throw new Error(`${l} has more than the limit of ${d} pages`)}function u(c,M,i){const l=a(c),m=M.safeParse(l);if(m.success)return m.data;for(const{path:n}of m.error.
issues){const e=(0,_.xm)(l,n.slice(0,-1).map(String));(0,O.OW)(e)&&delete e[String(n.at(-1))]}const{data:g,error:S}=M.safeParse(l);if(!S)return g;const T=S.issues[0]?.path.join(".");throw new Error(`A\
n entry of ${i} has a missing or malformed "${T}": ${JSON.stringify(c)}`)}function a(c){if(!(0,O.OW)(c))return c;const M=Object.entries(c).filter(([,i])=>i!==null);return Object.fromEntries(M.map(([i,
l])=>[i,Array.isArray(l)?l.map(a):l]))}}),33653:((v,E,s)=>{s.d(E,{m:()=>P,u:()=>e});var t=s(94343),f=s(43759),h=s(73102),O=s(76071),_=s(59553),d=s(34384),D=s(31746);const P={tools:{method:"tools/list",
field:"tools",key:"name"},resources:{method:"resources/list",field:"resources",key:"uri"},resource_templates:{method:"resources/templates/list",field:"resourceTemplates",key:"uriTemplate"},prompts:{method:"\
prompts/list",field:"prompts",key:"name"}},u=t.lqM(t.YjP()),a=t.lqM(t.zMY()),c=t.lqM(t.YOg(t.YjP())),M=t.lqM(t.Ikc({})),i={name:t.YjP(),title:u,description:u,icons:t.lqM(t.YOg(t.Ikc({src:t.YjP(),mimeType:u,
sizes:c,theme:t.lqM(t.k5n(["light","dark"]))}))),_meta:M},l={...i,mimeType:u,annotations:t.lqM(t.Ikc({audience:t.lqM(t.YOg(t.k5n(["user","assistant"]))),priority:t.lqM(t.aig().check(f.qm(0,"a number f\
rom 0 to 1"),f.Zm(1,"a number from 0 to 1"))),lastModified:t.lqM(h.w$({offset:!0,error:"a date and time with a zone"}))}))};function m(o,I={}){const y={title:u,readOnlyHint:a,destructiveHint:a,idempotentHint:a,
openWorldHint:a};return t.Ikc({...i,inputSchema:t.FsL(t.pdi(Y=>(0,_.D7)(Y)),o),outputSchema:t.lqM(o),annotations:t.lqM(t.Ikc(y)),...I})}const g=t.IeY(o=>typeof o=="object"&&o!==null,"an object"),S={resources:t.
Ikc({...l,size:t.lqM(t.aig())}),resource_templates:t.Ikc(l),prompts:t.Ikc({...i,arguments:t.lqM(t.YOg(t.Ikc({name:t.YjP(),description:u,required:a})))})},T={...S,page:t.Ikc({nextCursor:u}),tools:m(t.Ikc(
{properties:t.lqM(t.g1P(t.YjP(),g)),required:c}),{execution:t.lqM(t.Ikc({taskSupport:t.lqM(t.k5n(["required","optional","forbidden"]))}))})},n={...S,page:t.Ikc({nextCursor:u,ttlMs:t.Whr().check(f.qm(0,
"0 or more")),cacheScope:t.k5n(["public","private"])}),tools:m(t.Ikc({$schema:u}))};function e(o,I,y){const Y=(0,O.oy)(y)?n:T,{field:$,key:x}=P[o],A=[I[$]].flat().filter(_.OW);return[...r(I,Y.page).map(
k=>({list:o,...k})),...A.flatMap(k=>r(k,Y[o]).map(b=>({list:o,item:String(k[x]),...b})))]}function r(o,I){return(I.safeParse(o).error?.issues??[]).map(y=>{const Y=y.path.map(String);return{path:Y,fault:`\
is ${p((0,d.xm)(o,Y))}, and must be ${j(y)}`}})}function p(o){if(o===void 0)return"missing";const I=JSON.stringify(o);return I.length<=60?(0,D.aY)(I):typeof o=="string"?"a long string":Array.isArray(o)?
"a list":"an object"}function j(o){return o.code==="invalid_value"?o.values.map(y=>(0,D.aY)(JSON.stringify(y))).join(" or "):o.code!=="invalid_type"?o.message:{record:"an object",object:"an object",array:"\
a list",int:"an integer"}[o.expected]??`a ${o.expected}`}}),31746:((v,E,s)=>{s.d(E,{E5:()=>h,aY:()=>f,pw:()=>O});var t=s(50110);function f(_,d=120){return`\`${(0,t.$Q)(_,d).replace(/[\p{Cc}\u2028\u2029]+/gu,
" ").replaceAll("`","'")||'""'}\``}function h(_){return(0,t.XT)(_.map(d=>f(d)))}function O(_,d){return _===""?"added":d===""?"dropped":"changed"}}),27859:((v,E,s)=>{s.d(E,{j:()=>t});const t={"date-tim\
e":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"}}),87975:((v,E,s)=>{
s.d(E,{J3:()=>l,MH:()=>a,ML:()=>i,S3:()=>m,SW:()=>u,Sm:()=>h,WJ:()=>P,iU:()=>g,pr:()=>O,uc:()=>D});var t=s(94343),f=s(59553);const h=t.IeY(S=>S!==void 0),O=t.IeY(f.OW),_=t.Ikc({name:t.YjP(),title:t.lqM(
t.YjP()),description:t.lqM(t.YjP())}),d=t.Ikc({..._.shape,_meta:t.lqM(O)}),D=t.Ikc({...d.shape,inputSchema:t.lqM(h),outputSchema:t.lqM(h),annotations:t.lqM(O),execution:t.lqM(O)}),P=t.Ikc({...d.shape,
uri:t.YjP(),mimeType:t.lqM(t.YjP())}),u=t.Ikc({...d.shape,uriTemplate:t.YjP(),mimeType:t.lqM(t.YjP())}),a=t.Ikc({...d.shape,arguments:t.lqM(t.YOg(t.Ikc({..._.shape,required:t.lqM(t.zMY())})))}),c=t.Ikc(
{uri:t.YjP(),mimeType:t.lqM(t.YjP()),_meta:t.lqM(O),error:t.lqM(t.YjP())}),M=t.Ikc({list:t.k5n(["tools","resources","resource_templates","prompts"]),item:t.lqM(t.YjP()),path:t.YOg(t.YjP()),fault:t.YjP()}),
i=t.Ikc({capabilities:O,instructions:t.lqM(t.YjP()),tools:t.YOg(D),resources:t.YOg(P),resource_templates:t.YOg(u),prompts:t.YOg(a),views:t.lqM(t.YOg(c)),refusals:t.lqM(t.YOg(M)),keeps_meta:t.lqM(t.zMY()),
hidden_values:t.lqM(t.YOg(t.YjP()))}),l=["tool","resource","prompt"],m=t.Ikc({rule:t.YjP(),level:t.k5n(["error","warning"]),server:t.YjP(),subject:t.YjP(),message:t.YjP()}),g=t.Ikc({tools:t.aig(),tools_covered:t.
aig(),tool_list_bytes:t.aig(),unused:t.YOg(t.Ikc({server:t.YjP(),tools:t.YOg(t.YjP()),resources:t.YOg(t.YjP()),prompts:t.YOg(t.YjP())}))})}),76071:((v,E,s)=>{s.d(E,{Du:()=>f,TQ:()=>t,oy:()=>h});const t=[
"2024-11-05","2025-03-26","2025-06-18","2025-11-25"],f="2026-07-28";function h(O){return O!==void 0&&O>=f}}),23992:((v,E,s)=>{s.d(E,{A:()=>t});const t={name:"mcp-eval",version:"1.0.0"}}),73102:((v,E,s)=>{
s.d(E,{w$:()=>d});var t=s(88532),f=s(56985),h=s(43759),O=s(94343);const _=t.xI("ZodMiniISODateTime",(i,l)=>{f.Ko.init(i,l),O.zUr.init(i,l)});function d(i){return h.G1(_,i)}const D=null;function P(i){return core.
_isoDate(D,i)}const u=null;function a(i){return core._isoTime(u,i)}const c=null;function M(i){return core._isoDuration(c,i)}})};
