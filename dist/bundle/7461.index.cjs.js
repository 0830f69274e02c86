"use strict";exports.id=7461,exports.ids=[7461],exports.modules={2534:((K,P,n)=>{n.r(P),n.d(P,{call:()=>J});var v=n(39201),E=n(20521),d=n(73811),l=n(91307),u=n(51826),r=n(2657),f=n(48715),g=n(59706),h=n(47306),T=n(
31589),o=n(78552),O=n(59553),i=n(99890),p=n(50110),m=n(68445),w=n(26831),$=n(84980),c=n(38815),t=n(12315),a=n(40193);const A={integer:"a whole number",number:"a number",boolean:"true or false",array:"\
a list, such as [1, 2]",object:'a mapping, such as {"a": 1}'};function _(e,s){const y=new Set([e]);for(const D of y)if((0,O.OW)(D))for(const S of[(0,t.c)(s,D.$ref),D.anyOf,D.oneOf,D.allOf].flat())y.add(
S);return[...y].filter(O.OW)}function B(e){return e===null?"null":Array.isArray(e)?"array":Number.isInteger(e)?"integer":typeof e}const F=e=>e.flatMap(s=>"const"in s?[s.const]:(0,a.c3)(s.enum??[]));function C(e){
return[...new Set([...e.flatMap(({type:s})=>(0,a.c3)(s??[]).map(String)),...F(e).map(B)])]}function z(e){return new Map(e.flatMap(({properties:s})=>(0,O.OW)(s)?Object.entries(s):[]))}function tn(e){const s=_(
e,e),y=s.flatMap(S=>S.required??[]);return[...z(s)].map(([S,R])=>{const j=_(R,e),L=F(j).map(O.e1),b=L.length>0&&L.length<=6?L:C(j).filter(U=>U!=="null"),W=`${S}=<${b.join("|")||"any"}>`;return y.includes(
S)?W:`[${W}]`}).join(" ")}function I(e,s){const y=Object.create(null);for(const D of e){const[,S,R]=/^([^=]+)=(.*)$/s.exec(D)??[];if(S===void 0||R===void 0)throw new o.eb(`An argument is written name=\
value, and "${D}" is not. Quote a value that has spaces.`);M(y,S,R,s,s)}return JSON.parse(JSON.stringify(y))}function M(e,s,y,D,S){const R=_(D,S),j=z(R),[L="",...b]=j.has(s)?[s]:s.split("."),W=R.map(({
additionalProperties:G,patternProperties:on})=>G||on).find(Boolean);if(j.size>0&&!j.has(L)&&!W){const G=[...j.keys()];throw new o.eb(`There is no argument "${L}".${(0,p.au)(L,G)||` There are: ${(0,p.XT)(
G,20)}.`}`)}const U=j.get(L)??W,Z=Object.hasOwn(e,L)?e[L]:void 0;if(b.length>0){const G=(0,O.OW)(Z)?Z:Object.create(null);e[L]=G,M(G,b.join("."),y,U,S);return}const sn=N(L,y,U,S);if(Z!==void 0&&!(Array.
isArray(Z)&&Array.isArray(sn)))throw new o.eb(`"${L}" is given twice.`);e[L]=Array.isArray(Z)?Z.concat(sn):sn}function N(e,s,y,D,S=!1){const R=_(y,D),j=C(R),L=H(s),b=L===void 0?void 0:B(L),W=b!==void 0&&
b!=="string"&&(j.length===0||j.includes(b)||b==="integer"&&j.includes("number"));if(W&&b==="integer"&&/^-?\d+$/.test(s)&&!Number.isSafeInteger(L)){if(j.includes("string"))return s;throw new o.eb(`"${e}\
" is too large to send exactly as a number.`)}if(W)return L;if(j.length===0||j.includes("string"))return s;if(j.includes("array")&&!S&&!s.startsWith("["))return[N(e,s,R.find(({items:U})=>(0,O.OW)(U))?.
items,D,!0)];throw new o.eb(`"${e}" must be ${j.map(U=>A[U]??U).join(" or ")}, not "${s}".`)}function H(e){const s=(0,O.qF)(e);if(s!==void 0||!/^(?:\[|\{(?!\{))/.test(e))return s;try{return(0,c.qg)(e,
{logLevel:"error"})}catch{return}}const X=120;async function J(e,s){const y=process.argv.includes("--")?process.argv.slice(process.argv.indexOf("--")+1):[],[D,...S]=e.slice(0,e.length-y.length);if(s.save!==
void 0&&D===void 0)throw new o.eb("--save needs a tool to call.");const R=await(0,w.w)(s),j=await(0,w.N)(y,s,R),L=s.save===void 0?void 0:await(await n.e(2906).then(n.bind(n,32906))).prepareSave(s.save,
j,R),b=(0,T.DI)("call",{servers:[j],mask:R.config.mask,steps:[x("tool",D??"",{typed:S})]}),W=await(0,v.y)(R),U=(0,E.kv)(R,[b,...W],{signal:(0,i.P)()}),Z=await V(b,R,U),sn=Z.servers[0]?.contract;if(D===
void 0)return await Z.release(!0),nn(U.redactor.value(sn),s);let G;try{G=Y(D,S,sn)}catch(k){throw await Z.release(!0),k}const on={literals:{},patterns:b.mask,at:Date.now()},{results:un,replies:dn,faults:fn,
notes:hn=[],thrown:cn,logs:pn}=await(0,u.Z)({...b,steps:[G]},0,Z,on,U);U.signal.throwIfAborted();const[rn,q]=[un.get(G),dn.get(G.id)];q&&en(q,s,U);for(const k of rn?.requests??[])(0,$.R8)(`Sent ${(0,d.
uA)(k)}`);const gn=(rn?.assertions??[]).filter(({passed:k,type:vn})=>!k&&vn!=="error"),an=[...fn,...gn.map(({message:k})=>k),...cn?[(0,o.bD)(cn)]:[],...!q&&rn?.error?[rn.error]:[]],mn=an.length>0?pn.map(
k=>(0,r.RB)(k(),U.redactor)):[];for(const k of[...an,...hn,...mn].filter(Boolean))(0,$.R8)(U.redactor.text(k));const ln=q?.faults?.[0]??(q?.error&&q.advice);return ln&&(0,$.R8)(`"mcp-eval call" cannot\
 answer the server. Write a fixture with "${ln.key}".`),!rn||!q||an.length>0?!1:(L?(0,$.R8)(`Wrote ${await L({step:G,result:rn,reply:q,volatile:on,redactor:U.redactor})}.`):q.error&&(0,$.R8)(`The call\
 failed.${G.kind==="tool"?` Usage: ${Q(sn,G.target)}`:""}`),!!L||!q.error)}async function V(e,{config:s,variables:y},D){const{cases:S}=(0,l.n)({fixtures:[e],selected:[e],config:s,variables:y,captureIdle:!1});
return(0,f.U3)(new g.Ei(D),D)(S[0]).catch(R=>{D.signal.throwIfAborted();const j=(0,r.RB)(R instanceof h.D4?R.log:"",D.redactor);throw new o.eb(`${D.redactor.text((0,o.bD)(R))}
${j}`.trim())})}function x(e,s,y){return{id:"call",kind:e,target:s,input:y,expect:{},line:1,expect_lines:{}}}function Y(e,s,{tools:y,prompts:D}){const S=y.find(({name:W})=>W===e);if(S)return x("tool",
e,I(s,S.inputSchema));const R=D.find(({name:W})=>W===e);if(R){const W=Object.fromEntries((R.arguments??[]).map(({name:U})=>[U,{type:"string"}]));return x("prompt",e,I(s,{properties:W}))}if(/^[a-z][\w+.-]*:/i.
test(e)&&s.length===0)return x("resource",e,{});const j=[...y,...D].map(({name:W})=>W),L=j.filter(W=>W.toLowerCase().includes(e.toLowerCase())),b=(0,p.au)(e,j)||(L.length>0?` Did you mean ${(0,p.XT)(L.
map(W=>`"${W}"`),5)}?`:' "mcp-eval call" lists them.');throw new o.eb(`The server has no tool "${e}".${b}`)}function Q({tools:e},s){return`${s} ${tn(e.find(y=>y.name===s)?.inputSchema)}`.trim()}function nn(e,{
format:s}){s==="json"?(0,m.y)(`${JSON.stringify(e.tools,null,2)}
`):e.tools.length===0&&(0,$.cv)("The server has no tools.");for(const{name:y,description:D=""}of s==="json"?[]:e.tools){const[S]=D.trim().split(/(?<=\.)\s|\n/,1);(0,$.cv)(Q(e,y)),S&&(0,$.cv)(`    ${(0,p.
$Q)(S,X)}`)}return!0}function en({output:e,structured:s,structured_text:y,result:D},{format:S},{redactor:R}){if(S==="json"){(0,m.y)(`${JSON.stringify(R.value(D??{error:e}),null,2)}
`);return}(0,$.cv)(R.text(e)),!(s===void 0||(0,O.Vk)(s,(0,O.qF)(e)))&&(0,$.cv)(`--- structuredContent ---
${R.text(y??JSON.stringify(s,null,2))}`)}}),68445:((K,P,n)=>{n.d(P,{y:()=>l});var v=n(73024),E=n(78552);const d=1;function l(u){const r=(0,v.fstatSync)(d);if(process.stdout.isTTY||!(r.isFile()||r.isCharacterDevice())){
process.stdout.write(u);return}try{(0,v.writeFileSync)(d,u)}catch(f){throw new E.eb(`Cannot write the output: ${(0,E.bD)(f)}`)}}}),26831:((K,P,n)=>{n.d(P,{N:()=>f,w:()=>r});var v=n(46384),E=n(72932),d=n(
85229),l=n(78552),u=n(10765);function r(h){const T=(0,E.P$)((o,O)=>(0,u.WV)(h,o,O));return(0,v.openProject)({cwd:process.cwd(),env:process.env,config:h.config,overrides:T})}async function f([h,...T],{
url:o,server:O,header:i=[]},{cwd:p,config:m}){const w=h!==void 0||o!==void 0;if(w&&O!==void 0)throw new l.eb("Give either --server, or a command or --url, not both.");if(i.length>0&&o===void 0)throw new l.
eb("--header needs --url.");if(w)return{command:h,args:T,url:o,env:{},headers:Object.fromEntries(i.map(g))};if(O!==void 0)return(0,d.Fm)(O,p,m);if(typeof m.server=="object")return m.server;const[$,...c]=m.
servers;if($&&c.length===0)return $;throw new l.eb("Say which server: -- COMMAND [ARGS\u2026], --url URL or --server NAME.")}function g(h){const[,T,o]=/^\s*([\w-]+)\s*:\s*(.*?)\s*$/.exec(h)??[];if(T===
void 0||o===void 0)throw new l.eb('--header must be "Name: value", in quotes.');return[T,o]}}),84980:((K,P,n)=>{n.d(P,{R8:()=>r,Rh:()=>f,cv:()=>u});var v=n(39798),E=n(12563),d=n(6667),l=n(68445);function u(g){
(0,l.y)(`${(0,d.F0)(g)}
`)}function r(g){f({type:"notice",message:g})}function f(g){const h=(0,E.o)(g,(0,v.cE)(process.stderr));h!==void 0&&process.stderr.write(`${h}
`)}}),61565:((K,P,n)=>{n.d(P,{$J:()=>v,Tq:()=>E,j6:()=>d});const v={crash:"probe-crash",hang:"probe-hang",invalid:"probe-output-schema"};function E(l,u){return(l?.servers??[]).flatMap(({server:r,faults:f})=>f.
flatMap(g=>{const h=u[g.rule]??"error";return h==="off"?[]:[{...g,level:h,server:r}]}))}function d(l){return Object.values(v).includes(l)}}),35723:((K,P,n)=>{n.d(P,{RK:()=>r,Tv:()=>u,Z5:()=>d});const v=/(\{[^{}]*\})/,
E=/\{[?&]([^{}]*)\}/g;function d(f,g){if(!f.startsWith(g.split("{",1)[0]??""))return!1;let h=[0];for(const T of g.split(v))h=v.test(T)?l(f,h,T.charAt(1)):h.filter(o=>f.startsWith(T,o)).map(o=>o+T.length);
return h.includes(f.length)}function l(f,g,h){const T="#./;?&".includes(h)?h:"",o="+#/?&".includes(h),O=new Set(g),i=[];let p=!1;for(let m=0;m<=f.length;m++)(p||T&&O.has(m))&&i.push(m),p||=O.has(m)&&f.
startsWith(T,m),p&&=o||f[m]!=="/";return i}function u(f){return f.replace(E,"").replace(/\{([+#./]?)[\w.%-]+(\*?)\}/g,"{$1$2}")}function r(f){return[...f.matchAll(E)].flatMap(([,g=""])=>g.split(","))}}),
12315:((K,P,n)=>{n.d(P,{c:()=>d});var v=n(41792),E=n(59553);function d(l,u){if(typeof u!="string"||!/^#(\/|$)/.test(u))return;let r=l;for(const f of u.split("/").slice(1)){const g=(0,v.unescape)(f).replaceAll(
"~1","/").replaceAll("~0","~");Array.isArray(r)?r=r[Number(g)]:r=(0,E.OW)(r)&&Object.hasOwn(r,g)?r[g]:void 0}return r}}),20521:((K,P,n)=>{n.d(P,{HO:()=>_,Xt:()=>tn,gl:()=>B,kv:()=>z,og:()=>F});var v=n(
78474),E=n(76132),d=n(77075),l=n(59553);class u{#n;#t;begin(M){try{this.#n={command:M,link:(0,d.Y)(M)}}catch{}}async take(M){const N=this.#n;if(this.#n=void 0,N&&(0,l.Vk)(N.command,M))return N.link;this.#t??=
N?.link.close(),await this.#t}async close(){await this.take()}}var r=n(91307),f=n(87860),g=n(85623),h=n(52299),T=n(50110),o=n(73024),O=n(76760),i=n(34731),p=n(52045),m=n(87497),w=n(39201);const $=10;function c(I,M,N){
const H=(0,f.N8)(M,I.cwd);let X,J=!1;return{onCase(V,x){if(X??=V.servers.length>0&&H(V)?V:void 0,J||!X)return;const Y=x.unread().length;if(Y>0&&Y<$)return;J=!0;const Q=t(X,x,I,M);Q&&!M.signal?.aborted&&
N.begin(Q)}}}function t(I,{fixtures:M,unread:N},H,{expand:X}){const{cwd:J,config:V,variables:x}=H,[Y]=(0,r.n)({fixtures:[I],selected:[I],config:V,variables:x,expand:X}).cases,[Q]=Y?.servers??[];if(!Y||
!Q||I.needs_env.length>0||(0,m.IG)(Y))return;const{spec:nn,problems:en,usesTmp:e}=Q;if(!(e||nn.url!==void 0||(0,g.wy)("port",nn)||en.length>0||Y.servers.some(y=>(0,p.dR)(y.spec,H)===!0))&&!N().some(y=>a(
(0,O.resolve)(J,y))))return(0,i.Nl)(nn,J,(0,w.DD)(H,M))}function a(I){try{return w.Ny.test((0,o.readFileSync)(I,"latin1"))}catch{return!0}}var A=n(46384);const _="default";function B({suite_name:I,partial:M}){
return I===_&&!M}async function F(I,M={}){const N=new u;return C(I,M,N).finally(()=>N.close())}async function C(I,M,N){const{cwd:H,variables:X,config:J,settings:V}=I,{shard:x,onEvent:Y=()=>{}}=M,Q=Date.
now(),nn=(0,h.Yc)(H),{fixtures:en,passed_over:e}=M.suite??await(0,A.loadFixtures)(I,c(I,M,N)),s=(0,f.GT)(M),{selected:y,not_run:D}=(0,f._H)(en,M,H,!s&&(0,A.hasProbes)(I)),S=!s&&(x?.index??1)===1,R=!s&&
!M.isWatched&&!M.recordUpstream,j=(0,r.n)({fixtures:en,selected:y,config:J,variables:X,captureIdle:S,hasLooks:R,hasProbes:S&&V.probe&&!M.recordUpstream,expand:M.expand}),L={...z(I,en,M),earlyStart:N};
e.length>0&&L.notice(`Passed over ${(0,T.U9)(e.length,"file")} with no name, steps or server: ${(0,T.XT)(e,10)}`);const[{executePlan:b},{assembleRecord:W}]=await Promise.all([Promise.all([n.e(4076),n.
e(4312),n.e(7863)]).then(n.bind(n,67863)),Promise.all([n.e(8671),n.e(6171)]).then(n.bind(n,57192))]),U=await b(j,L,Y,M.afterCases);return W({...U,...await nn,suite_name:s||_,fixtures:V.fixtures,partial:s!==
""||x!==void 0,shard:x,isolation:V.isolation,started_at:Q,not_run:D,settings:V})}function z(I,M,N){const{cwd:H,env:X,variables:J,config:V,settings:x}=I,Y=(0,w.sD)(I,M),Q=AbortSignal.any(N.signal?[N.signal]:
[]);return(0,v.setMaxListeners)(0,Q),{cwd:H,env:(0,w.DD)(I,M),variables:J,settings:x,redactor:Y,literals:{...(0,g.A2)((0,h.Re)(H),"repository"),...(0,g.A2)(H,"cwd")},mask:V.mask,isCi:tn(X),recordUpstream:N.
recordUpstream??!1,snapshotMode:N.updateSnapshots?"update":tn(X)?"check":"write-missing",baseline:N.baseline,signal:Q,notice:(0,E.j)(nn=>N.onEvent?.({type:"notice",message:Y.text(nn)}))}}function tn({
CI:I,GITHUB_ACTIONS:M}){return M==="true"||!/^(?:false|0|)$/i.test(I??"")}}),76132:((K,P,n)=>{n.d(P,{j:()=>v});function v(E){const d=new Set;return l=>{d.has(l)||E(l),d.add(l)}}}),39798:((K,P,n)=>{n.d(
P,{$b:()=>m,XG:()=>O,Yj:()=>w,cE:()=>o,qV:()=>T,wh:()=>i,y9:()=>$});var v=n(57975),E=n(6667),d=n(84097);const l={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},u=60,r=25,f=200,g=10,h=100,
T=(c,t)=>t;function o(c){const{FORCE_COLOR:t}=process.env;return t===void 0?c.isTTY===!0&&c.hasColors():!/^(?:0|false)$/.test(t)}function O(c){return c?(t,a)=>(0,v.styleText)(l[t],a,{validateStream:!1}):
T}function i(c,t){return c.map(a=>{const A=(0,E.jQ)((0,d.Cp)(a));return typeof a=="string"?A:t("name"in a?"strong":"quiet",A)}).join("")}function p(c){return c.map(t=>`  ${t}`)}function m(c,t){const a=c.
map(_=>_.map(B=>i(B,T))),A=(a[0]??[]).map((_,B)=>Math.max(...a.map(F=>F[B]?.length??0)));return a.map((_,B)=>{const F=_.map((C,z)=>C.padEnd(A[z]??0)).join("   ");return B===0?t("quiet",F.trimEnd()):F.
trimEnd()})}function w(c,t){switch(c.kind){case"text":return[i(c.text,t)];case"table":return p(m(c.rows,t));case"code":return(0,d.TV)(c,u).map(a=>`${t("quiet","\u2502")} ${a}`);case"file":{const a=(0,d.
c0)(c);return a.length<=r&&a.every(_=>_.length<=f)?[t("quiet",`${c.title}:`),...p(a)]:[t("quiet",`${c.title}: in the JSON and HTML reports.`)]}case"diff":return p((0,d.TV)(c,u).map(a=>{const A=(0,d.gG)(
a);return A?t(A,a):a}))}}function $({title:c,tone:t,folded:a,items:A},_){const B=A.slice(0,a?g:h),F=B.flatMap((C,z)=>{const tn=(C.details?.()??[]).flatMap(M=>w(M,_)),I=tn.length>0&&z<B.length-1?[""]:[];
return[...p([i(C.title,_),...p(tn)]),...I]});return B.length<A.length&&F.push(_("quiet",`  and ${A.length-B.length} more, which --format html lists`)),[_(t,a?c:_("strong",c)),...F]}}),12563:((K,P,n)=>{
n.d(P,{o:()=>u});var v=n(50110),E=n(39798),d=n(6667),l=n(88519);function u(r,f){const g=(0,E.XG)(f);if(r.type==="notice")return g("warn",(0,d.F0)(r.message));if(r.type==="run-started")return r.total>1?
g("quiet",`Running ${(0,v.U9)(r.total,"case")}`):void 0;const{result:h,done:T,total:o}=r,{mark:O,tone:i,word:p}=l.f[h.status],m=[...i==="good"?[]:[p],...(0,l.PC)(h),(0,l.p0)(h.duration_ms)],w=g("quiet",
`${String(T).padStart(String(o).length)}/${o}`),$=(0,E.wh)([h.case_name],g);return(0,d.pq)(`${g(i,O)} ${w} ${$} ${g("quiet",`(${m.join(", ")})`)}`)}}),6667:((K,P,n)=>{n.d(P,{F0:()=>g,jQ:()=>r,pq:()=>f});
var v=n(59553);const E=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,d=String.raw`\p{Default_Ignorable_Code_Point}`,l=new RegExp(String.raw`^([\t\p{Zs}${d}]*:)(?=${d}*:.*:${d}*:)`,
"gmu"),u=new RegExp(String.raw`(#${d}*#${d}*(?:vso)?)\[`,"gu");function r(h){return h.replace(E,T=>T==="\r"?"\\r":(0,v.Vg)(T))}function f(h){return h.replace(l,"$1\\").replace(u,"$1\\[")}function g(h){
return f(r(h.replaceAll(`\r
`,`
`)))}}),84097:((K,P,n)=>{n.d(P,{Cp:()=>r,TV:()=>m,Xe:()=>g,c0:()=>w,gG:()=>c,m8:()=>o,n8:()=>h,wW:()=>T});var v=n(50110),E=n(6667);const d=2e3,l=200,u=500;function r(t){return typeof t=="string"?f(t,d):
"name"in t?f(t.name,l):f(t.place,u)}function f(t,a){return(0,v.$Q)(t,a).replace(/\r?\n|\t/g," ")}function g(t){return t.flatMap(a=>typeof a!="string"?[{text:r(a),code:!0}]:r(a).split(/`([^`]+)`/).map(
(A,_)=>({text:A,code:_%2===1})))}function h(...t){return{kind:"text",text:t}}function T(t,a){const[A="",..._]=a.trim().split(/\r?\n/),B=_.length>0?[{kind:"code",text:_.join(`
`)}]:[];return[h(...t,A),...B]}function o(t,a,A,_){return{title:(0,v.U9)(t.length,A,_),tone:a,folded:a==="good"||a==="quiet",items:t}}const O=500;function i(t,a){return t.kind==="diff"?0:t.tail?a:Math.
floor(a/2)}function p(t,a){return t.length<=a?t:`\u2026${t.slice(-a).replace(/^[\udc00-\udfff]/,"")}`}function m(t,a){const A=t.text.replace(/\n$/,"").split(t.kind==="code"?/\r?\n/:`
`),_=A.length-a;_>1&&A.splice(a-i(t,a),_,`\u2026 ${_} lines left out`);const B=t.kind==="diff"?[`@@ -${t.from} +${t.to} @@`]:[],F=t.kind==="code"&&t.tail?p:v.$Q;return[...B,...A.map(C=>(0,E.jQ)(F(C,O)))]}
function w({text:t}){return t.trimEnd().split(`
`).map(E.jQ)}const $={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function c(t){return $[t.charAt(0)]}}),88519:((K,P,n)=>{n.d(P,{Ej:()=>f,Fb:()=>l,PC:()=>E,WR:()=>h,f:()=>v,fN:()=>g,p0:()=>r,t2:()=>d,
x8:()=>T});const v={pass:{word:"passed",mark:"\u2713",tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"\
!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"quiet"}};function E({mode:o,reused:O,trials:i}){const p=[];return o==="simulation"&&p.push("simulated"),o==="transcript"&&p.push("recorded transcrip\
t"),O&&p.push("reused answers"),i&&i.total>1&&p.push(`${i.passed} of ${i.total} trials passed, ${i.required} required`),p}function d(o,...O){const i=[...O,...E(o)];return[{name:o.case_name},i.length>0?
` (${i.join(", ")})`:""]}function l(o,O){return[{name:o}," \u203A ",{name:O}]}function u(o,O){return Number(o.toFixed(O))}function r(o){return o<999.5?`${Math.round(o)} ms`:`${u(o/1e3,1)} s`}function f(o){
return o<1e3?`${o} B`:`${u(o/1e3,1)} kB`}function g(o){return String(u(o,3))}function h(o){return`${u(o*100,1)} points`}function T(o,O=String){return o===0?"":`${o>0?"+":"\u2212"}${O(Math.abs(o))}`}}),
87860:((K,P,n)=>{n.d(P,{GT:()=>u,N8:()=>T,_H:()=>h});var v=n(76760),E=n(8478),d=n(78552),l=n(50110);function u({names:i=[],tags:p,skipTags:m}){return[...i,...r(p).map(w=>`tag ${w}`),...r(m).map(w=>`no\
t tag ${w}`)].join(", ")}function r(i=[]){return[...new Set(i.join().match(/[^\s,]+/g))].sort()}function f(i){const[p,m]=[r(i.tags),r(i.skipTags)],w=($,c)=>$.tags.some(t=>c.includes(t));return $=>(p.length===
0||w($,p))&&!w($,m)}function g(i,p,m){const w=r(m.tags),$=[...new Set(p.flatMap(a=>a.tags))],c=w.find(a=>!$.includes(a));if(c)throw new d.eb(`No case has the tag "${c}".${(0,l.au)(c,$)}`);if(m.tags?.length&&
w.length===0)throw new d.eb("The tag to run is empty.");const t=i.filter(f(m));if(t.length===0&&i.length>0)throw new d.eb(`No case is left by: ${u(m)}.`);return t}function h(i,p,m,w=!1){const{names:$=[],
shard:c}=p,t=$.length>0?$.flatMap(C=>O(C,i,m)):i,a=new Set(g(t,i,p)),A=i.filter(C=>a.has(C)&&!C.draft);if(A.length===0&&!w){const C=(0,l.XT)([...a].map(({name:z})=>z));throw new d.eb(`Nothing to run: \
only drafts were selected (${C}). Remove "draft: true" from one.`)}const _=new Set(A.filter((C,z)=>!c||z%c.total===c.index-1)),B=C=>a.has(C)?C.draft?"draft":"shard":"filter",F=i.filter(C=>!_.has(C));return{
selected:[..._],not_run:F.map(C=>({case_name:C.name,reason:B(C)}))}}function T(i,p){const m=(i.names??[]).map(c=>({name:c,isInFile:o(c,p)})),w=c=>m.length===0||m.some(({name:t,isInFile:a})=>c.name===t||
a(c)),$=f(i);return c=>!i.shard&&!c.draft&&w(c)&&$(c)}function o(i,p){const m=(0,E.Gt)(p,i);return({file:w})=>(0,v.basename)(w,(0,v.extname)(w))===i||`${w}/`.startsWith(`${m}/`)}function O(i,p,m){const w=p.
filter(c=>c.name===i);if(w.length>0)return w;const $=p.filter(o(i,m));if($.length>0)return $;throw new d.eb(`No fixture matches "${i}".${(0,l.au)(i,p.map(c=>c.name))}`)}}),54090:((K,P,n)=>{n.d(P,{$z:()=>E,
Oy:()=>d,ph:()=>v});function v(l,u,r){return l.has(u)||l.set(u,r()),l.get(u)}function E(l,u){const r=new Map;for(const f of l)v(r,u(f),()=>[]).push(f);return r}function d(l,u){let r=0;for(;r<l.length&&
l[r]===u[r];)r++;return r}}),99890:((K,P,n)=>{n.d(P,{P:()=>d,j:()=>E});var v=n(48161);class E extends Error{exitCode;constructor(u){super(`Stopped by ${u}`),this.exitCode=128+v.constants.signals[u]}}function d(){
const l=new AbortController;for(const u of["SIGINT","SIGTERM","SIGHUP"])process.on(u,()=>{const r=new E(u);l.signal.aborted&&process.exit(r.exitCode),l.abort(r)});return l.signal}})};
