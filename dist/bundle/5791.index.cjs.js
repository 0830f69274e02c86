"use strict";exports.id=5791,exports.ids=[5791,7092],exports.modules={57092:((T,E,a)=>{a.d(E,{Script:()=>i,X:()=>u,c:()=>v});var t=a(95074),j=a(78552),h=a(59553),O=a(23992),M=a(40193),d=a(50110),S=a(27859);const P=1e4;
function l(s){const e=(0,h.D7)((0,h.D7)(s).properties);return Object.fromEntries(Object.entries(e).flatMap(([n,c])=>(0,h.OW)(c)?[[n,o(c)]]:[]))}function o(s){if(s.type==="boolean")return s.const??!0;const e=s.
const??s.default??r(s)[0];if(e!==void 0)return e;if(s.type==="array")return r(s.items).slice(0,p(1,s.minItems,s.maxItems));if(s.type==="number")return p(1,s.minimum,s.maximum);if(s.type==="integer")return Math.
ceil(p(1,s.minimum,s.maximum));const n=Math.min(p(7,s.minLength,s.maxLength),P);return S.j[String(s.format)]??"".padEnd(n,"example")}function r(s){const e=(0,h.OW)(s)?s.enum??s.oneOf??s.anyOf:void 0;return Array.
isArray(e)?e.flatMap(n=>(0,h.OW)(n)?n.const??[]:n):[]}function p(s,e,n){return Math.min(Math.max(s,Number(e??-1/0)),Number(n??1/0))}const m={elicit:"elicitation",sample:"sampling request"};class u extends Error{}
class i{asked={elicit:[],sample:[]};advice;refusals=[];#t;constructor(e,n=!1){const{elicit:c=n?f:void 0,sample:g=n?()=>"example":void 0}=e;this.#t={elicit:c,sample:g}}has(e){return this.#t[e]!==void 0}get isOrdered(){
return Object.values(this.#t).some(e=>e!==void 0&&typeof e!="function")}async elicit(e){const{action:n,content:c}=await this.#e("elicit",this.#t.elicit,e);if(n!=="accept")return{action:n};if(e.mode===
"url")return c?this.refuse("elicit",'The server asked to open a URL, which takes no "content"'):{action:n};const g=await y(e.requestedSchema??{},c??{});return g.length===0?{action:n,content:c??{}}:this.
refuse("elicit",`"elicit" does not fit the form that the server sent: ${(0,d.XT)(g)}`)}async sample(e){const n=await this.#e("sample",this.#t.sample,e),c=typeof n=="string"?{content:{type:"text",text:n}}:
n;return{role:"assistant",model:O.A.name,stopReason:"endTurn",...c}}refuse(e,n){throw this.refusals.push({key:e,message:n}),new u(n)}faults(e){return this.refusals.length>0?this.refusals:["elicit","sa\
mple"].flatMap(n=>{const c=this.#t[n],[g,_]=[typeof c=="function"?0:(0,M.c3)(c??[]).length,this.asked[n].length],I=_===0?`no ${m[n]}`:`only ${(0,d.U9)(_,m[n])}`,Y=`"${n}" has ${(0,d.U9)(g,"answer")}, \
but the server sent ${I}`;return g>_?[{key:n,message:e?`${Y}. The call gave an error: ${e}`:Y}]:[]})}async#e(e,n,c){const g=this.asked[e].push(c)-1;if(typeof n=="function")return(async()=>n(c))().catch(
A=>this.refuse(e,`"${e}" threw: ${(0,j.bD)(A)}`));const _=(0,M.c3)(n??[])[g];if(_!==void 0)return _;const I=e==="elicit"?`asked the user ${JSON.stringify(c.message)}`:"sent a sampling request",Y=n===void 0?
`Add "${e}"`:`Add another answer to "${e}", as a list`;return this.refuse(e,`The server ${I}, and nothing answers it. ${Y}.`)}}function f({mode:s,requestedSchema:e}){return s==="url"?{action:"accept"}:
{action:"accept",content:l(e)}}async function y(s,e){const n=Object.keys((0,h.D7)((0,h.D7)(s).properties)),c=Object.keys(e).filter(_=>!n.includes(_));return[...await(0,t.K3)(s,e).catch(_=>[`its schema\
 cannot be used: ${(0,j.bD)(_)}`]),...c.map(_=>`it has no field "${_}".${(0,d.au)(_,n)}`)]}function v(s){if(/elicit/i.test(s))return{key:"elicit",message:'The server may need to ask the user. Add "eli\
cit".'};if(/sampling/i.test(s))return{key:"sample",message:'The server may need to ask a model. Add "sample".'};if(/\broots\b/i.test(s))return{key:"roots",message:'The server may need roots. Add "root\
s" to the case.'}}}),73546:((T,E,a)=>{a.d(E,{T:()=>O,j:()=>h});var t=a(28139),j=a(59553);function h(l,o,r){if(l==="resource")return M(o.contents).map(S).join(`
`);if(l==="prompt")return M(o.messages).flatMap(({content:f})=>M([f??null].flat())).map(d).join(`
`);const p=M(o.content),m=p.map(d);return p.some(({type:i,text:f})=>i==="text"&&f!=="")||o.structuredContent===void 0?m.join(`
`):[r??JSON.stringify(o.structuredContent),...m.filter(Boolean)].join(`
`)}function O({contents:l}){return[...new Set(M(l).flatMap(({mimeType:o})=>typeof o=="string"?o:[]))]}function M(l){return Array.isArray(l)?l.filter(j.OW):[]}function d(l){const{type:o,text:r,data:p,mimeType:m,
uri:u,resource:i}=l;if(o==="text")return String(r);if(o==="resource_link")return P([o,u,m]);if(o==="resource"&&(0,j.OW)(i)){const f=[o,i.uri,i.mimeType];return typeof i.text=="string"?`${P(f)}
${i.text}`:P(f,Buffer.from(String(i.blob),"base64"))}return P([o,m],Buffer.from(String(p),"base64"))}function S({text:l,blob:o,mimeType:r}){return typeof l=="string"?l:P(["blob",r],Buffer.from(String(
o),"base64"))}function P(l,o){const r=o?`, ${o.length} bytes, sha256 ${(0,t.s)(o).slice(0,16)}`:"";return`[${l.filter(Boolean).join(" ")}${r}]`}}),29251:((T,E,a)=>{a.d(E,{f:()=>S});var t=a(33653),j=a(
87975),h=a(76071),O=a(59553),M=a(34384);const d=1e3;async function S({capabilities:r,instructions:p,protocolVersion:m},u){const i=async(c,g,_)=>{const{method:I,field:Y}=t.m[g],w=c?await P(u,g,m):void 0,
A=w?.flatMap($=>(0,t.u)(g,$,m))??[];return{entries:w?.flatMap($=>$[Y]).map($=>l($,_,I)),refusals:A}},f=!r.tools&&!r.resources&&!r.prompts,y=await Promise.all([i(r.tools||f,"tools",j.uc),i(r.resources,
"resources",j.WJ),i(r.resources,"resource_templates",j.SW),i(r.prompts,"prompts",j.MH)]),[v,s,e,n]=y;if(r.tools&&!v.entries)throw new Error("The server declares tools, but has no tools/list");return{capabilities:r,
instructions:p,tools:v.entries??[],resources:s.entries??[],resource_templates:e.entries??[],prompts:n.entries??[],refusals:y.flatMap(({refusals:c})=>c)}}async function P(r,p,m){const{method:u,field:i}=t.
m[p],f=[],y=new Set;let v;for(;f.length<d;){const s=await r(u,v);if(!s&&v===void 0)return;if(!s||!Array.isArray(s[i]))throw new Error(`The server's answer to ${u} has no "${i}" list`);if(v===""&&JSON.
stringify(s[i])===JSON.stringify(f[0]?.[i]))return f;f.push(s);const{nextCursor:e}=s;if(typeof e!="string"||e===""&&!(0,h.oy)(m))return f;if(y.has(e))throw new Error(`${u} never ends: the server repea\
ts the cursor "${e}"`);y.add(e),v=e}throw new Error(`${u} has more than the limit of ${d} pages`)}function l(r,p,m){const u=o(r),i=p.safeParse(u);if(i.success)return i.data;for(const{path:s}of i.error.
issues){const e=(0,M.xm)(u,s.slice(0,-1).map(String));(0,O.OW)(e)&&delete e[String(s.at(-1))]}const{data:f,error:y}=p.safeParse(u);if(!y)return f;const v=y.issues[0]?.path.join(".");throw new Error(`A\
n entry of ${m} has a missing or malformed "${v}": ${JSON.stringify(r)}`)}function o(r){if(!(0,O.OW)(r))return r;const p=Object.entries(r).filter(([,m])=>m!==null);return Object.fromEntries(p.map(([m,
u])=>[m,Array.isArray(u)?u.map(o):u]))}}),27859:((T,E,a)=>{a.d(E,{j:()=>t});const t={"date-time":"2026-01-15T12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example\
.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"}}),87975:((T,E,a)=>{a.d(E,{J3:()=>u,MH:()=>o,ML:()=>m,S3:()=>i,SW:()=>l,Sm:()=>h,WJ:()=>P,iU:()=>f,pr:()=>O,uc:()=>S});var t=a(
94343),j=a(59553);const h=t.IeY(y=>y!==void 0),O=t.IeY(j.OW),M=t.Ikc({name:t.YjP(),title:t.lqM(t.YjP()),description:t.lqM(t.YjP())}),d=t.Ikc({...M.shape,_meta:t.lqM(O)}),S=t.Ikc({...d.shape,inputSchema:t.
lqM(h),outputSchema:t.lqM(h),annotations:t.lqM(O),execution:t.lqM(O)}),P=t.Ikc({...d.shape,uri:t.YjP(),mimeType:t.lqM(t.YjP())}),l=t.Ikc({...d.shape,uriTemplate:t.YjP(),mimeType:t.lqM(t.YjP())}),o=t.Ikc(
{...d.shape,arguments:t.lqM(t.YOg(t.Ikc({...M.shape,required:t.lqM(t.zMY())})))}),r=t.Ikc({uri:t.YjP(),mimeType:t.lqM(t.YjP()),_meta:t.lqM(O),error:t.lqM(t.YjP())}),p=t.Ikc({list:t.k5n(["tools","resou\
rces","resource_templates","prompts"]),item:t.lqM(t.YjP()),path:t.YOg(t.YjP()),fault:t.YjP()}),m=t.Ikc({capabilities:O,instructions:t.lqM(t.YjP()),tools:t.YOg(S),resources:t.YOg(P),resource_templates:t.
YOg(l),prompts:t.YOg(o),views:t.lqM(t.YOg(r)),refusals:t.lqM(t.YOg(p)),keeps_meta:t.lqM(t.zMY()),hidden_values:t.lqM(t.YOg(t.YjP()))}),u=["tool","resource","prompt"],i=t.Ikc({rule:t.YjP(),level:t.k5n(
["error","warning"]),server:t.YjP(),subject:t.YjP(),message:t.YjP()}),f=t.Ikc({tools:t.aig(),tools_covered:t.aig(),tool_list_bytes:t.aig(),unused:t.YOg(t.Ikc({server:t.YjP(),tools:t.YOg(t.YjP()),resources:t.
YOg(t.YjP()),prompts:t.YOg(t.YjP())}))})}),23992:((T,E,a)=>{a.d(E,{A:()=>t});const t={name:"mcp-eval",version:"1.0.0"}})};
