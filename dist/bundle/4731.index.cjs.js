"use strict";exports.id=4731,exports.ids=[4731],exports.modules={2534:((W,P,n)=>{n.r(P),n.d(P,{call:()=>re});var e=n(99035),v=n(73811),E=n(91307),O=n(51826),g=n(2657),d=n(48715),a=n(59706),c=n(27851),l=n(31589),u=n(
78552),t=n(59553),o=n(99890),r=n(50110),s=n(62652),f=n(68445),w=n(26831),M=n(84980),_=n(38815),i=n(12315),p=n(40193);const I={integer:"a whole number",number:"a number",boolean:"true or false",array:"\
a list, such as [1, 2]",object:'a mapping, such as {"a": 1}'};function D(m,h){const S=new Set([m]);for(const T of S)if((0,t.OW)(T))for(const j of[(0,i.c)(h,T.$ref),T.anyOf,T.oneOf,T.allOf].flat())S.add(
j);return[...S].filter(t.OW)}function C(m){return m===null?"null":Array.isArray(m)?"array":Number.isInteger(m)?"integer":typeof m}const x=m=>m.flatMap(h=>"const"in h?[h.const]:(0,p.c3)(h.enum??[]));function K(m){
return[...new Set([...m.flatMap(({type:h})=>(0,p.c3)(h??[]).map(String)),...x(m).map(C)])]}function z(m){return new Map(m.flatMap(({properties:h})=>(0,t.OW)(h)?Object.entries(h):[]))}function Z(m){const h=D(
m,m),S=h.flatMap(j=>j.required??[]);return[...z(h)].map(([j,$])=>{const A=D($,m),y=x(A).map(t.e1),b=y.length>0&&y.length<=6?y:K(A).filter(L=>L!=="null"),R=`${j}=<${b.join("|")||"any"}>`;return S.includes(
j)?R:`[${R}]`}).join(" ")}function G(m,h){const S=Object.create(null);for(const T of m){const[,j,$]=/^([^=]+)=(.*)$/s.exec(T)??[];if(j===void 0||$===void 0)throw new u.eb(`An argument is written name=\
value, and "${T}" is not. Quote a value that has spaces.`);V(S,j,$,h,h)}return JSON.parse(JSON.stringify(S))}function V(m,h,S,T,j){const $=D(T,j),A=z($),[y="",...b]=A.has(h)?[h]:h.split("."),R=$.map(({
additionalProperties:U,patternProperties:k})=>U||k).find(Boolean);if(A.size>0&&!A.has(y)&&!R){const U=[...A.keys()];throw new u.eb(`There is no argument "${y}".${(0,r.au)(y,U)||` There are: ${(0,r.XT)(
U,20)}.`}`)}const L=A.get(y)??R,B=Object.hasOwn(m,y)?m[y]:void 0;if(b.length>0){const U=(0,t.OW)(B)?B:Object.create(null);m[y]=U,V(U,b.join("."),S,L,j);return}const F=X(y,S,L,j);if(B!==void 0&&!(Array.
isArray(B)&&Array.isArray(F)))throw new u.eb(`"${y}" is given twice.`);m[y]=Array.isArray(B)?B.concat(F):F}function X(m,h,S,T,j=!1){const $=D(S,T),A=K($),y=ne(h),b=y===void 0?void 0:C(y),R=b!==void 0&&
b!=="string"&&(A.length===0||A.includes(b)||b==="integer"&&A.includes("number"));if(R&&b==="integer"&&/^-?\d+$/.test(h)&&!Number.isSafeInteger(y)){if(A.includes("string"))return h;throw new u.eb(`"${m}\
" is too large to send exactly as a number.`)}if(R)return y;if(A.length===0||A.includes("string"))return h;if(A.includes("array")&&!j&&!h.startsWith("["))return[X(m,h,$.find(({items:L})=>(0,t.OW)(L))?.
items,T,!0)];throw new u.eb(`"${m}" must be ${A.map(L=>I[L]??L).join(" or ")}, not "${h}".`)}function ne(m){const h=(0,t.qF)(m);if(h!==void 0||!/^(?:\[|\{(?!\{))/.test(m))return h;try{return(0,_.qg)(m,
{logLevel:"error"})}catch{return}}const se=120;async function re(m,h){const S=process.argv.includes("--")?process.argv.slice(process.argv.indexOf("--")+1):[],[T,...j]=m.slice(0,m.length-S.length);if(h.
save!==void 0&&T===void 0)throw new u.eb("--save needs a tool to call.");const $=await(0,w.w)(h),A=await(0,w.N)(S,h,$),y=h.save===void 0?void 0:await(await n.e(2906).then(n.bind(n,32906))).prepareSave(
h.save,A,$),b=(0,l.DI)("call",{servers:[A],mask:$.config.mask,steps:[Q("tool",T??"",{typed:j})]}),R=await(0,s.k$)($).catch(()=>[]),L=(0,e.kv)($,[b,...R],{signal:(0,o.P)()}),B=await oe(b,$,L),F=B.servers[0]?.
contract;if(T===void 0)return await B.release(!0),ae(L.redactor.value(F),h);let U;try{U=ie(T,j,F)}catch(N){throw await B.release(!0),N}const k={literals:{},patterns:b.mask,at:Date.now()},{results:ue,replies:le,
faults:fe,notes:de=[],thrown:ee,logs:_e}=await(0,O.Z)({...b,steps:[U]},0,B,k,L);L.signal.throwIfAborted();const[H,Y]=[ue.get(U),le.get(U.id)];Y&&ce(Y,h,L);for(const N of H?.requests??[])(0,M.R8)(`Sent\
 ${(0,v.uA)(N)}`);const pe=(H?.assertions??[]).filter(({passed:N,type:he})=>!N&&he!=="error"),J=[...fe,...pe.map(({message:N})=>N),...ee?[(0,u.bD)(ee)]:[],...!Y&&H?.error?[H.error]:[]],me=J.length>0?_e.
map(N=>(0,g.RB)(N(),L.redactor)):[];for(const N of[...J,...de,...me].filter(Boolean))(0,M.R8)(L.redactor.text(N));const te=Y?.faults?.[0]??(Y?.error&&Y.advice);return te&&(0,M.R8)(`"mcp-eval call" can\
not answer the server. Write a fixture with "${te.key}".`),!H||!Y||J.length>0?!1:(y?(0,M.R8)(`Wrote ${await y({step:U,result:H,reply:Y,volatile:k,redactor:L.redactor})}.`):Y.error&&(0,M.R8)(`The call \
failed.${U.kind==="tool"?` Usage: ${q(F,U.target)}`:""}`),!!y||!Y.error)}async function oe(m,{config:h,variables:S},T){const{cases:j}=(0,E.n)({fixtures:[m],selected:[m],config:h,variables:S,captureIdle:!1});
return(0,d.U3)(new a.Ei(T),T)(j[0]).catch($=>{T.signal.throwIfAborted();const A=(0,g.RB)($ instanceof c.D4?$.log:"",T.redactor);throw new u.eb(`${T.redactor.text((0,u.bD)($))}
${A}`.trim())})}function Q(m,h,S){return{id:"call",kind:m,target:h,input:S,expect:{},line:1,expect_lines:{}}}function ie(m,h,{tools:S,prompts:T}){const j=S.find(({name:R})=>R===m);if(j)return Q("tool",
m,G(h,j.inputSchema));const $=T.find(({name:R})=>R===m);if($){const R=Object.fromEntries(($.arguments??[]).map(({name:L})=>[L,{type:"string"}]));return Q("prompt",m,G(h,{properties:R}))}if(/^[a-z][\w+.-]*:/i.
test(m)&&h.length===0)return Q("resource",m,{});const A=[...S,...T].map(({name:R})=>R),y=A.filter(R=>R.toLowerCase().includes(m.toLowerCase())),b=(0,r.au)(m,A)||(y.length>0?` Did you mean ${(0,r.XT)(y.
map(R=>`"${R}"`),5)}?`:' "mcp-eval call" lists them.');throw new u.eb(`The server has no tool "${m}".${b}`)}function q({tools:m},h){return`${h} ${Z(m.find(S=>S.name===h)?.inputSchema)}`.trim()}function ae(m,{
format:h}){h==="json"?(0,f.y)(`${JSON.stringify(m.tools,null,2)}
`):m.tools.length===0&&(0,M.cv)("The server has no tools.");for(const{name:S,description:T=""}of h==="json"?[]:m.tools){const[j]=T.trim().split(/(?<=\.)\s|\n/,1);(0,M.cv)(q(m,S)),j&&(0,M.cv)(`    ${(0,r.
$Q)(j,se)}`)}return!0}function ce({output:m,structured:h,structured_text:S,result:T},{format:j},{redactor:$}){if(j==="json"){(0,f.y)(`${JSON.stringify($.value(T??{error:m}),null,2)}
`);return}(0,M.cv)($.text(m)),!(h===void 0||(0,t.Vk)(h,(0,t.qF)(m)))&&(0,M.cv)(`--- structuredContent ---
${$.text(S??JSON.stringify(h,null,2))}`)}}),62652:((W,P,n)=>{n.d(P,{g4:()=>l,k$:()=>d,pS:()=>u,wc:()=>a});var e=n(73024),v=n(76760),E=n(25994),O=n(78552),g=n(86344);async function d({cwd:o,settings:r,
config:s}){return(0,e.existsSync)((0,v.resolve)(o,r.fixtures))?(await(0,E.b)(o,r.fixtures,s)).fixtures:[]}function a(o){return o.replace(/[^A-Za-z0-9_-]/g,"_")}function c({settings:o},r){return v.posix.
join(o.fixtures,`${a(r)}.yaml`)}async function l(o,r,s=[r]){const w=(await d(o).catch(t("These fixtures must be mended first"))).find(_=>s.includes(_.name));if(w)throw new O.eb(`The name "${w.name}" i\
s already used by ${w.file}. Choose another.`);const M=c(o,r);if((0,e.lstatSync)((0,v.resolve)(o.cwd,M),{throwIfNoEntry:!1}))throw new O.eb(`${M} already exists, and is never overwritten. Choose anoth\
er name.`)}async function u(o,r,s,f){const{cwd:w,config:M}=o,_=c(o,r),i=await(0,E.I)(s,_,w,M).catch(t("The case is not valid"));for(const p of i)f?.(p,o);return await l(o,r,i.map(p=>p.name)),(0,g.vK)(
(0,v.resolve)(w,_),s),i}function t(o){return r=>{throw r instanceof O.$8?new O.eb(`Nothing was written. ${o}:
${r.message}`):r}}}),68445:((W,P,n)=>{n.d(P,{y:()=>O});var e=n(73024),v=n(78552);const E=1;function O(g){const d=(0,e.fstatSync)(E);if(process.stdout.isTTY||!(d.isFile()||d.isCharacterDevice())){process.
stdout.write(g);return}try{(0,e.writeFileSync)(E,g)}catch(a){throw new v.eb(`Cannot write the output: ${(0,v.bD)(a)}`)}}}),26831:((W,P,n)=>{n.d(P,{N:()=>a,w:()=>d});var e=n(46384),v=n(72932),E=n(85229),
O=n(78552),g=n(10765);function d(l){const u=(0,v.P$)((t,o)=>(0,g.WV)(l,t,o));return(0,e.openProject)({cwd:process.cwd(),env:process.env,config:l.config,overrides:u})}async function a([l,...u],{url:t,server:o,
header:r=[]},{cwd:s,config:f}){const w=l!==void 0||t!==void 0;if(w&&o!==void 0)throw new O.eb("Give either --server, or a command or --url, not both.");if(r.length>0&&t===void 0)throw new O.eb("--head\
er needs --url.");if(w)return{command:l,args:u,url:t,env:{},headers:Object.fromEntries(r.map(c))};if(o!==void 0)return(0,E.Fm)(o,s,f);if(typeof f.server=="object")return f.server;const[M,..._]=f.servers;
if(M&&_.length===0)return M;throw new O.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function c(l){const[,u,t]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(l)??[];if(u===void 0||
t===void 0)throw new O.eb('--header must be "Name: value", in quotes.');return[u,t]}}),84980:((W,P,n)=>{n.d(P,{R8:()=>d,Rh:()=>a,cv:()=>g});var e=n(39798),v=n(12563),E=n(6667),O=n(68445);function g(c){
(0,O.y)(`${(0,E.F0)(c)}
`)}function d(c){a({type:"notice",message:c})}function a(c){const l=(0,v.o)(c,(0,e.cE)(process.stderr));l!==void 0&&process.stderr.write(`${l}
`)}}),52396:((W,P,n)=>{n.d(P,{S_:()=>d,cK:()=>O,pg:()=>a,sy:()=>g});var e=n(78552),v=n(59553);const E=({_meta:c})=>(0,v.D7)(c?.ui);function O(c){const l={"MCP Apps":E(c).resourceUri??c._meta?.["ui/res\
ourceUri"],"Apps SDK":c._meta?.["openai/outputTemplate"]};return new Map(Object.entries(l).flatMap(([u,t])=>typeof t=="string"?[[u,t]]:[]))}function g({tools:c}){return[...new Set(c.flatMap(l=>[...O(l).
values()]))]}function d(c,l){const{visibility:u}=E(l);return c==="model"&&l._meta?.["openai/visibility"]==="private"?!1:!Array.isArray(u)||u.includes(c)}function a(c,l){const u=async t=>{const{contents:o}=await l(
t),[r]=(0,v.Of)(o);if(!(0,v.OW)(r))return{uri:t,error:"it has no contents"};const{mimeType:s,_meta:f}=r;return{uri:t,...typeof s=="string"&&{mimeType:s},...(0,v.OW)(f)&&{_meta:f}}};return Promise.all(
g(c).map(t=>u(t).catch(o=>({uri:t,error:(0,e.bD)(o)}))))}}),69934:((W,P,n)=>{n.d(P,{Ag:()=>l,Fs:()=>g,_5:()=>a});var e=n(87975),v=n(59553),E=n(35723);const O=new Map([["tools/call","tool"],["resources\
/read","resource"],["prompts/get","prompt"]]);function g(u,t){const o={tool:new Set,resource:new Set,prompt:new Set},r=new Map;for(const{mode:s,servers:f,steps:w,models:M}of t)if(!(s!=="live"||!f.includes(
u.id))){for(const _ of w){const p=_.mode==="live"&&_.status!=="skip"&&(_.server??u.id)===u.id?d(_):void 0;p&&(o[p.primitive].add(p.name),_.mime_types&&r.set(p.name,[...r.get(p.name)??[],..._.mime_types]))}
for(const _ of M?.transcript??[])_.role==="tool"&&!_.call.stubbed&&o[_.call.primitive??"tool"].add(_.call.name)}return{tools:o.tool,resources:o.resource,prompts:o.prompt,mimeTypes:r}}function d({kind:u,
tool:t,input:o}){const r=e.J3.find(w=>w===u);if(r)return{primitive:r,name:t};const s=O.get(t),f=(0,v.OW)(o)?o.name??o.uri:void 0;return s&&typeof f=="string"?{primitive:s,name:f}:void 0}function a(u,t){
const o={tools:0,tools_covered:0,tool_list_bytes:0,unused:[]},r=new Map(u.map(({id:s})=>[s,[]]));for(const s of t)for(const f of s.servers)r.get(f)?.push(s);for(const s of u){const{contract:f}=s;if(!f)
continue;const w=[f,s.looks?.capable?.contract].flatMap(i=>i?.tools??[]),M=[...new Map(w.map(i=>[i.name,i])).values()],_=c({...f,tools:M},g(s,r.get(s.id)??[]));o.tools+=M.length,o.tools_covered+=M.length-
_.tools.length,o.tool_list_bytes+=l(f),Object.values(_).some(i=>i.length>0)&&o.unused.push({server:s.id,..._})}return o}function c(u,t){const o=[...t.resources],r=u.resource_templates.map(({uriTemplate:s})=>s);
return{tools:u.tools.map(({name:s})=>s).filter(s=>!t.tools.has(s)),resources:[...u.resources.map(({uri:s})=>s).filter(s=>!t.resources.has(s)),...r.filter(s=>!o.some(f=>(0,E.Z5)(f,s)))],prompts:u.prompts.
map(({name:s})=>s).filter(s=>!t.prompts.has(s))}}function l({tools:u}){return u.length===0?0:Buffer.byteLength(JSON.stringify(u.map(({_meta:t,...o})=>o)))}}),96639:((W,P,n)=>{n.d(P,{$z:()=>O,Po:()=>c,
V2:()=>g,zO:()=>a});var e=n(67637),v=n(54090),E=n(28139);const O=t=>(0,E.s)(t).slice(0,2),g=t=>t==="enum"||t==="const",d=t=>t.slice(-2).join(`
`);function a(t,o,r=[]){if(typeof t=="string")return o(t,r);if(Array.isArray(t))return t.map(f=>a(f,o,r));if(typeof t!="object"||t===null)return t;const s=Object.entries(t).map(([f,w])=>[f,a(w,o,[...r,
f])]);return Object.fromEntries(s)}function c(t,o){const[r,s]=[u(t),u(o)];return[l(t,r,s,o.hidden_values),l(o,s,r,t.hidden_values)]}function l(t,o,r,s){const f=new Map;for(const[w,M]of r){const _=g(w.
split(`
`).at(-1))?s:void 0,i=[...M].filter(I=>I.includes(e.RG)),p=i.length>0?[...o.get(w)??[]].filter(I=>!M.has(I)):[];for(const I of i.filter(D=>!o.get(w)?.has(D))){const D=_?p.filter(C=>_.includes(O(C))&&(0,e.
er)(C,I,e.vE)===I):p.filter(C=>(0,e.er)(C,I)===I).slice(0,1);for(const C of D)f.set(`${w}
${C}`,I)}}return f.size===0?t:a(t,(w,M)=>f.get(`${d(M)}
${w}`)??w)}function u(t){const o=new Map,r=[[t,[]]];for(const[s,f]of r)if(typeof s=="string"&&(0,v.ph)(o,d(f),()=>new Set).add(s),!(typeof s!="object"||s===null))for(const[w,M]of Object.entries(s))r.push(
[M,Array.isArray(s)?f:[...f.slice(-1),w]]);return o}}),35723:((W,P,n)=>{n.d(P,{RK:()=>d,Tv:()=>g,Z5:()=>E});const e=/(\{[^{}]*\})/,v=/\{[?&]([^{}]*)\}/g;function E(a,c){if(!a.startsWith(c.split("{",1)[0]??
""))return!1;let l=[0];for(const u of c.split(e))l=e.test(u)?O(a,l,u.charAt(1)):l.filter(t=>a.startsWith(u,t)).map(t=>t+u.length);return l.includes(a.length)}function O(a,c,l){const u="#./;?&".includes(
l)?l:"",t="+#/?&".includes(l),o=new Set(c),r=[];let s=!1;for(let f=0;f<=a.length;f++)(s||u&&o.has(f))&&r.push(f),s||=o.has(f)&&a.startsWith(u,f),s&&=t||a[f]!=="/";return r}function g(a){return a.replace(
v,"").replace(/\{([+#./]?)[\w.%-]+(\*?)\}/g,"{$1$2}")}function d(a){return[...a.matchAll(v)].flatMap(([,c=""])=>c.split(","))}}),87975:((W,P,n)=>{n.d(P,{J3:()=>s,MH:()=>u,ML:()=>r,S3:()=>f,SW:()=>l,Sm:()=>E,
WJ:()=>c,iU:()=>w,pr:()=>O,uc:()=>a});var e=n(94343),v=n(59553);const E=e.IeY(M=>M!==void 0),O=e.IeY(v.OW),g=e.Ikc({name:e.YjP(),title:e.lqM(e.YjP()),description:e.lqM(e.YjP())}),d=e.Ikc({...g.shape,_meta:e.
lqM(O)}),a=e.Ikc({...d.shape,inputSchema:e.lqM(E),outputSchema:e.lqM(E),annotations:e.lqM(O),execution:e.lqM(O)}),c=e.Ikc({...d.shape,uri:e.YjP(),mimeType:e.lqM(e.YjP())}),l=e.Ikc({...d.shape,uriTemplate:e.
YjP(),mimeType:e.lqM(e.YjP())}),u=e.Ikc({...d.shape,arguments:e.lqM(e.YOg(e.Ikc({...g.shape,required:e.lqM(e.zMY())})))}),t=e.Ikc({uri:e.YjP(),mimeType:e.lqM(e.YjP()),_meta:e.lqM(O),error:e.lqM(e.YjP())}),
o=e.Ikc({list:e.k5n(["tools","resources","resource_templates","prompts"]),item:e.lqM(e.YjP()),path:e.YOg(e.YjP()),fault:e.YjP()}),r=e.Ikc({capabilities:O,instructions:e.lqM(e.YjP()),tools:e.YOg(a),resources:e.
YOg(c),resource_templates:e.YOg(l),prompts:e.YOg(u),views:e.lqM(e.YOg(t)),refusals:e.lqM(e.YOg(o)),keeps_meta:e.lqM(e.zMY()),hidden_values:e.lqM(e.YOg(e.YjP()))}),s=["tool","resource","prompt"],f=e.Ikc(
{rule:e.YjP(),level:e.k5n(["error","warning"]),server:e.YjP(),subject:e.YjP(),message:e.YjP()}),w=e.Ikc({tools:e.aig(),tools_covered:e.aig(),tool_list_bytes:e.aig(),unused:e.YOg(e.Ikc({server:e.YjP(),
tools:e.YOg(e.YjP()),resources:e.YOg(e.YjP()),prompts:e.YOg(e.YjP())}))})}),15382:((W,P,n)=>{n.d(P,{DI:()=>E,Hp:()=>e,lj:()=>g,sc:()=>O,sf:()=>v,xS:()=>d});const e=1,v=["pass","fail","error","known_fa\
ilure","skip"];function E({status:a}){return a==="fail"||a==="error"}function O({passed:a,total_cases:c}){return c===0?null:a/c}function g(a){const{run_id:c,suite_name:l,fixtures:u,partial:t,commit:o,
started_at:r,ended_at:s,total_cases:f,passed:w,failed:M}=a,_=a.cases.filter(E).map(({case_name:i})=>i);return{run_id:c,suite_name:l,fixtures:u,partial:t,commit:o,started_at:r,ended_at:s,total_cases:f,
passed:w,failed:M,failing_cases:_}}function d(a){return a.reduce((c,{folded:l})=>c+(l?.length??1),0)}}),39798:((W,P,n)=>{n.d(P,{$b:()=>f,XG:()=>o,Yj:()=>w,cE:()=>t,qV:()=>u,wh:()=>r,y9:()=>M});var e=n(
57975),v=n(6667),E=n(84097);const O={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},g=60,d=25,a=200,c=10,l=100,u=(_,i)=>i;function t(_){const{FORCE_COLOR:i}=process.env;return i===void 0?
_.isTTY===!0&&_.hasColors():!/^(?:0|false)$/.test(i)}function o(_){return _?(i,p)=>(0,e.styleText)(O[i],p,{validateStream:!1}):u}function r(_,i){return _.map(p=>{const I=(0,v.jQ)((0,E.Cp)(p));return typeof p==
"string"?I:i("name"in p?"strong":"quiet",I)}).join("")}function s(_){return _.map(i=>`  ${i}`)}function f(_,i){const p=_.map(D=>D.map(C=>r(C,u))),I=(p[0]??[]).map((D,C)=>Math.max(...p.map(x=>x[C]?.length??
0)));return p.map((D,C)=>{const x=D.map((K,z)=>K.padEnd(I[z]??0)).join("   ");return C===0?i("quiet",x.trimEnd()):x.trimEnd()})}function w(_,i){switch(_.kind){case"text":return[r(_.text,i)];case"table":
return s(f(_.rows,i));case"code":return(0,E.TV)(_,g).map(p=>`${i("quiet","\u2502")} ${p}`);case"file":{const p=(0,E.c0)(_);return p.length<=d&&p.every(D=>D.length<=a)?[i("quiet",`${_.title}:`),...s(p)]:
[i("quiet",`${_.title}: in the JSON and HTML reports.`)]}case"diff":return s((0,E.TV)(_,g).map(p=>{const I=(0,E.gG)(p);return I?i(I,p):p}))}}function M({title:_,tone:i,folded:p,items:I},D){const C=I.slice(
0,p?c:l),x=C.flatMap((K,z)=>{const Z=(K.details?.()??[]).flatMap(V=>w(V,D)),G=Z.length>0&&z<C.length-1?[""]:[];return[...s([r(K.title,D),...s(Z)]),...G]});return C.length<I.length&&x.push(D("quiet",` \
 and ${I.length-C.length} more, which --format html lists`)),[D(i,p?_:D("strong",_)),...x]}}),12563:((W,P,n)=>{n.d(P,{o:()=>g});var e=n(50110),v=n(39798),E=n(6667),O=n(88519);function g(d,a){const c=(0,v.
XG)(a);if(d.type==="notice")return c("warn",(0,E.F0)(d.message));if(d.type==="run-started")return d.total>1?c("quiet",`Running ${(0,e.U9)(d.total,"case")}`):void 0;const{result:l,done:u,total:t}=d,{mark:o,
tone:r,word:s}=O.f[l.status],f=[...r==="good"?[]:[s],...(0,O.PC)(l),(0,O.p0)(l.duration_ms)],w=c("quiet",`${String(u).padStart(String(t).length)}/${t}`),M=(0,v.wh)([l.case_name],c);return(0,E.pq)(`${c(
r,o)} ${w} ${M} ${c("quiet",`(${f.join(", ")})`)}`)}}),6667:((W,P,n)=>{n.d(P,{F0:()=>c,jQ:()=>d,pq:()=>a});var e=n(59553);const v=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
E=String.raw`\p{Default_Ignorable_Code_Point}`,O=new RegExp(String.raw`^([\t\p{Zs}${E}]*:)(?=${E}*:.*:${E}*:)`,"gmu"),g=new RegExp(String.raw`(#${E}*#${E}*(?:vso)?)\[`,"gu");function d(l){return l.replace(
v,u=>u==="\r"?"\\r":(0,e.Vg)(u))}function a(l){return l.replace(O,"$1\\").replace(g,"$1\\[")}function c(l){return a(d(l.replaceAll(`\r
`,`
`)))}}),84097:((W,P,n)=>{n.d(P,{Cp:()=>d,TV:()=>f,Xe:()=>c,c0:()=>w,gG:()=>_,m8:()=>t,n8:()=>l,wW:()=>u});var e=n(50110),v=n(6667);const E=2e3,O=200,g=500;function d(i){return typeof i=="string"?a(i,E):
"name"in i?a(i.name,O):a(i.place,g)}function a(i,p){return(0,e.$Q)(i,p).replace(/\r?\n|\t/g," ")}function c(i){return i.flatMap(p=>typeof p!="string"?[{text:d(p),code:!0}]:d(p).split(/`([^`]+)`/).map(
(I,D)=>({text:I,code:D%2===1})))}function l(...i){return{kind:"text",text:i}}function u(i,p){const[I="",...D]=p.trim().split(/\r?\n/),C=D.length>0?[{kind:"code",text:D.join(`
`)}]:[];return[l(...i,I),...C]}function t(i,p,I,D){return{title:(0,e.U9)(i.length,I,D),tone:p,folded:p==="good"||p==="quiet",items:i}}const o=500;function r(i,p){return i.kind==="diff"?0:i.tail?p:Math.
floor(p/2)}function s(i,p){return i.length<=p?i:`\u2026${i.slice(-p).replace(/^[\udc00-\udfff]/,"")}`}function f(i,p){const I=i.text.replace(/\n$/,"").split(i.kind==="code"?/\r?\n/:`
`),D=I.length-p;D>1&&I.splice(p-r(i,p),D,`\u2026 ${D} lines left out`);const C=i.kind==="diff"?[`@@ -${i.from} +${i.to} @@`]:[],x=i.kind==="code"&&i.tail?s:e.$Q;return[...C,...I.map(K=>(0,v.jQ)(x(K,o)))]}
function w({text:i}){return i.trimEnd().split(`
`).map(v.jQ)}const M={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function _(i){return M[i.charAt(0)]}}),88519:((W,P,n)=>{n.d(P,{Ej:()=>a,Fb:()=>O,PC:()=>v,WR:()=>l,f:()=>e,fN:()=>c,p0:()=>d,t2:()=>E,
x8:()=>u});const e={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function v({mode:t,reused:o,trials:r}){const s=[];return t==="simulation"&&s.push("simulated"),t==="transcript"&&s.push("recorded transcrip\
t"),o&&s.push("reused answers"),r&&r.total>1&&s.push(`${r.passed} of ${r.total} trials passed, ${r.required} required`),s}function E(t,...o){const r=[...o,...v(t)];return[{name:t.case_name},r.length>0?
` (${r.join(", ")})`:""]}function O(t,o){return[{name:t}," \u203A ",{name:o}]}function g(t,o){return Number(t.toFixed(o))}function d(t){return t<999.5?`${Math.round(t)} ms`:`${g(t/1e3,1)} s`}function a(t){
return t<1e3?`${t} B`:`${g(t/1e3,1)} kB`}function c(t){return String(g(t,3))}function l(t){return`${g(t*100,1)} points`}function u(t,o=String){return t===0?"":`${t>0?"+":"\u2212"}${o(Math.abs(t))}`}}),
99890:((W,P,n)=>{n.d(P,{P:()=>E,j:()=>v});var e=n(48161);class v extends Error{exitCode;constructor(g){super(`Stopped by ${g}`),this.exitCode=128+e.constants.signals[g]}}function E(){const O=new AbortController;
for(const g of["SIGINT","SIGTERM","SIGHUP"])process.on(g,()=>{const d=new v(g);O.signal.aborted&&process.exit(d.exitCode),O.abort(d)});return O.signal}}),70370:((W,P,n)=>{n.d(P,{A:()=>E});class e{value;next;constructor(a){
this.value=a}}class v{#e;#t;#n;constructor(){this.clear()}enqueue(a){const c=new e(a);this.#e?(this.#t.next=c,this.#t=c):(this.#e=c,this.#t=c),this.#n++}dequeue(){const a=this.#e;if(a)return this.#e=this.#e.
next,this.#n--,this.#e||(this.#t=void 0),a.value}peek(){if(this.#e)return this.#e.value}clear(){this.#e=void 0,this.#t=void 0,this.#n=0}get size(){return this.#n}*[Symbol.iterator](){let a=this.#e;for(;a;)
yield a.value,a=a.next}*drain(){for(;this.#e;)yield this.dequeue()}}function E(d){let a=!1;if(typeof d=="object"&&({concurrency:d,rejectOnClear:a=!1}=d),g(d),typeof a!="boolean")throw new TypeError("E\
xpected `rejectOnClear` to be a boolean");const c=new v;let l=0;const u=()=>{l<d&&c.size>0&&(l++,c.dequeue().run())},t=()=>{l--,u()},o=async(f,w,M)=>{const _=(async()=>f(...M))();w(_);try{await _}catch{}
t()},r=(f,w,M,_)=>{const i={reject:M};new Promise(p=>{i.run=p,c.enqueue(i)}).then(o.bind(void 0,f,w,_)),l<d&&u()},s=(f,...w)=>new Promise((M,_)=>{r(f,M,_,w)});return Object.defineProperties(s,{activeCount:{
get:()=>l},pendingCount:{get:()=>c.size},clearQueue:{value(){if(!a){c.clear();return}const f=AbortSignal.abort().reason;for(;c.size>0;)c.dequeue().reject(f)}},concurrency:{get:()=>d,set(f){g(f),d=f,queueMicrotask(
()=>{for(;l<d&&c.size>0;)u()})}},map:{async value(f,w){const M=[];try{Array.from(f,(_,i)=>{const p=s(w,_,i);return M.push(p),p})}catch(_){for(const i of M)i.catch(()=>{});throw _}return Promise.all(M)}}}),
s}function O(d,a){const c=E(a),l=(...u)=>c(()=>d(...u));return Object.defineProperty(l,"clearQueue",{value:c.clearQueue}),l}function g(d){if(!((Number.isInteger(d)||d===Number.POSITIVE_INFINITY)&&d>0))
throw new TypeError("Expected `concurrency` to be a number from 1 and up")}}),73102:((W,P,n)=>{n.d(P,{w$:()=>d});var e=n(88532),v=n(56985),E=n(43759),O=n(94343);const g=e.xI("ZodMiniISODateTime",(r,s)=>{
v.Ko.init(r,s),O.zUr.init(r,s)});function d(r){return E.G1(g,r)}const a=null;function c(r){return core._isoDate(a,r)}const l=null;function u(r){return core._isoTime(l,r)}const t=null;function o(r){return core.
_isoDuration(t,r)}})};
