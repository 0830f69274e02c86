"use strict";exports.id=5055,exports.ids=[5055],exports.modules={48092:((N,j,e)=>{e.r(j),e.d(j,{init:()=>Nt});var p=e(73024),d=e(76760),A=e(45320),M=e(57988),g=e(15729),h=e(91928),c=e(59329),E=e(91249),a=e(13856),
S=e(48161),O=e(17081),i=e(28128),_=e(66162),$=e(31726);const P=3,k=12,v=8,I=/^[A-Za-z][a-z']{0,13}[.,:!?]?$/,C=/^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/,y=/^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/,
b=/secret|token|pass(?:word|phrase)|credential|key/i;function T(t,o,[n,r],s){const u=(0,_.o_)(n),f=(0,a.qF)(n.output)===void 0&&!b.test(t)?B(n.output,r.output,o,s):void 0,m=Object.entries(o).filter(([
R,U])=>typeof U!="object"&&(0,a.OW)(u)&&u[R]===U&&(0,$.v)((0,_.o_)(r),{[R]:U})),w={...f&&{output_contains:f},...m.length>0&&{json_match:Object.fromEntries(m)},...u!==void 0&&x(u,(0,_.o_)(r))&&{schema_match:L(
u,(0,_.o_)(r),s,1)}};return Object.keys(w).length>0?w:n.output.trim()===""?{}:{output_matches:String.raw`\S`}}function x(t,o){return t!==null&&o!==null&&typeof t==typeof o&&Array.isArray(t)===Array.isArray(
o)}function L(t,o,n,r){if(Array.isArray(t))return{type:"array"};if(!(0,a.OW)(t))return{type:typeof t};const s=Object.keys(t),u=s.length<=k&&s.every(w=>C.test(w)&&!K(w,n)),l=(0,a.OW)(o)?o:{},f=Object.entries(
t).filter(([w])=>u&&r<=P&&w in l);if(f.length===0)return{type:"object"};const m=f.filter(([w,R])=>x(R,l[w])).map(([w,R])=>[w,L(R,l[w],n,r+1)]);return{type:"object",required:f.map(([w])=>w),properties:Object.
fromEntries(m)}}function B(t,o,n,r){const s=m=>(/^[\s#]*(.*)/.exec(m)?.[1]??"").split(" ",v),u=s(o),l=new Set(Object.values(n).map(String)),f=[];for(const m of s(t)){const w=m.replace(/[.,:!?]$/,""),R=f.
some(F=>F.endsWith(":")||b.test(F)),U=I.test(m)&&!R&&!y.test(w.toLowerCase())&&!K(w,r);if(m!==u[f.length]||!(U||l.has(w)))break;f.push(m)}return f.length>1||f[0]?.endsWith(":")?f.join(" "):void 0}function K(t,o){
const n=[(0,S.hostname)(),...Object.values(o)].map(r=>r?.toLowerCase());return t in o||n.some(r=>r===t.toLowerCase()||r?.startsWith(`${t.toLowerCase()} `))}const X=6,G=100,mt={"date-time":"2026-01-15T\
12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"},ht=[[/time_?zone|^tz$/i,["UTC"]],
[/path|dir|folder|file/i,[".","README.md","package.json"]],[/url|uri/i,["https://example.com/"]],[/date$/i,["2026-01-15"]],[/time$/i,["12:00"]],[/(?:^|_)id$|Id$/,["1"]]];function rt(t){const o=[0,1,2].
map(n=>Z(t,"",{root:t,attempt:n,depth:0}));return[...new Map(o.map(n=>[JSON.stringify(n),(0,a.OW)(n)?n:{}])).values()]}function Z(t,o,n){if(!(0,a.OW)(t)||n.depth>X)return ot({},o,n);const r={...n,depth:n.
depth+1},s=[t.const,t.default,...V(t.examples),...V(t.enum)].find(l=>l!=null);if(s!==void 0&&n.depth>0)return s;if(typeof t.$ref=="string")return Z(gt(t.$ref,n.root),o,r);const u=V(t.anyOf??t.oneOf??t.
allOf).find(l=>(0,a.OW)(l)&&l.type!=="null");if(u&&!t.properties)return Z(u,o,r);switch([t.type].flat().find(l=>l!=="null")??(t.properties&&"object")){case"object":{const l=(0,a.OW)(t.properties)?t.properties:
{};return Object.fromEntries(V(t.required).map(String).map(f=>[f,Z(l[f],f,r)]))}case"array":{const l=V(t.prefixItems??t.items),f=Math.max(l.length,Math.min(Number(t.minItems??1),3));return Array.from(
{length:f},(m,w)=>Z(l[w]??t.items,o,r))}case"number":case"integer":return Et(t);case"boolean":return!1;default:return ot(t,o,n)}}const V=t=>Array.isArray(t)?t:[];function gt(t,o){return t.split("/").slice(
1).reduce((r,s)=>(0,a.OW)(r)?r[s]:void 0,o)}function Et({minimum:t,exclusiveMinimum:o,maximum:n,exclusiveMaximum:r,multipleOf:s}){const u=(m,w)=>typeof m=="number"?m:w,l=Math.max(u(t,-1/0),u(o,-1/0)+1),
f=Math.min(u(n,1/0),u(r,1/0)-1);return Math.min(Math.max(u(s,1),l),f)}function ot({format:t,description:o,minLength:n,maxLength:r},s,{attempt:u}){const l=/(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.
exec(String(o))?.[1],f=ht.find(([R])=>R.test(s))?.[1]??[],m="example".padEnd(Math.min(Number(n??0),G),"s").slice(0,Number(r??G));return[mt[String(t)],l,...f].filter(R=>typeof R=="string")[u]??m}const it=3e3,
wt=3,Ot={name:"refuses-unknown-resource",kind:"resource",target:"mcp-eval://no-such-resource",input:{},expect:{error:!0}};async function yt(t,o){const n=await t(),r=$t(n.redactor.value(await n.contract().
finally(n.close))),s=await at(t,r),u=r.flatMap(m=>{const w=s.get(m);return typeof w=="object"?[{...m,inputs:[w.input],original:m}]:[]}),l=new Map([...await at(t,u)].map(([{original:m},w])=>[m,w])),f=r.
map(m=>{const{name:w,kind:R,target:U,inputs:F}=m,[D,W]=[s.get(m),l.get(m)];if(typeof D!="object"||typeof W!="object")return{name:w,kind:R,target:U,input:F[0]??{},expect:{},draft:String(W??D)};const H=T(
U,D.input,[D.reply,W.reply],o);return{name:w,kind:R,target:U,input:D.input,expect:H}});return f.every(({draft:m})=>m)?[Ot,...f]:f}function $t({tools:t,resources:o,prompts:n}){const r=s=>!/^file:|\d{4}|\*\*\*|\/\/\//.
test(s)&&![(0,S.hostname)(),(0,S.userInfo)().username].some(u=>s.includes(u));return[...t.map(s=>({name:s.name,kind:"tool",target:s.name,inputs:rt(s.inputSchema),definition:s})),...o.filter(({uri:s})=>r(
s)).slice(0,wt).map(({uri:s})=>({name:`resource-${s.split(/[/:]/).findLast(Boolean)}`,kind:"resource",target:s,inputs:[{}]})),...n.map(({name:s,arguments:u=[]})=>{const l={type:"object",required:u.filter(
({required:f})=>f).map(f=>f.name)};return{name:`prompt-${s}`,kind:"prompt",target:s,inputs:rt(l)}})]}async function at(t,o){const n=new Map;let r;for(const s of o){r??=await t();try{n.set(s,await vt(r,
s))}catch(u){const l=u instanceof O.pw;n.set(s,l?`It gave no answer within ${it/1e3} seconds.`:"The server crashed, or broke the protocol, when it was called."),await r.close(),r=void 0}}return await r?.
close(),n}async function vt(t,{kind:o,target:n,inputs:r,definition:s}){if(s&&s.annotations?.readOnlyHint!==!0)return"It is not marked read-only, so it was not called.";for(const u of r){const l=await t.
call(o,n,u,{timeout:it,definition:s});if(l.error)continue;const f=s?.outputSchema&&await(0,i.K3)(s.outputSchema,l.structured??null).catch(()=>["unusable"]);return Array.isArray(f)&&f.length>0?"Its ans\
wer breaks its own outputSchema.":{input:u,reply:t.redactor.value(l)}}return"It refused the input that was guessed from its schema."}var ct=e(15871);function Mt(t,o,n){const r=[t.command??"",...t.args,
t.url??""],s=D=>r.some(W=>D.length<12?W===D:W.includes(D)),u=[...(0,ct.T_)(r),...(0,ct.o0)(n).filter(s)],l={},f=[],m=D=>{const W=Object.entries({...n,...l}).find(([,z])=>z===D)?.[0],H=W??`SERVER_SECRE\
T_${Object.keys(l).length+1}`;return W||f.push(`A secret was written as \${${H}}. Set that variable, or put it in .env, before you run.`),l[H]=D,`\${${H}}`},w=D=>u.reduce((W,H)=>W.replaceAll(H,m),D),R=D=>{
const[,W,H=""]=/^(--?[\w-]+=)(.+)$/s.exec(D)??[];if(W)return W+R(H);if(!(0,d.isAbsolute)(D))return D;const z=(0,d.relative)(o,D);return z.split(d.sep)[0]!==".."&&!(0,d.isAbsolute)(z)?z===""?".":`./${z.
replaceAll(d.sep,"/")}`:(f.push(`${D} is outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`),D)},U=t.command===process.execPath?"node":t.command;return{spec:(0,M.oS)(
{...t,command:U},D=>R(w(D))),variables:l,notes:f}}var ut=e(38815);function J(t,o){const n=new ut.yo(t,{aliasDuplicateObjects:!1});return n.commentBefore=o?.replace(/^/gm," ")??null,(0,ut.YR)(n,{Seq(r,s){
const u=s.toJSON();s.flow=u.every(l=>typeof l!="object")&&u.join().length<80},Map(r,s){s.flow=s.items.length===1&&typeof s.get("type")=="string"}}),n.toString({lineWidth:0,nullStr:"",flowCollectionPadding:!0}).
replace(/\[ (.*) \]$/gm,"[$1]")}function lt({command:t,args:o,url:n}){return{...t&&{command:t},...o.length>0&&{args:o},...n&&{url:n}}}function St(t,o,n){const r=`isolation: auto lets the cases that on\
ly read share one server process.
setup builds the base commit, for a comparison when no run of it is stored.`;return J({servers:t,fixtures:o,isolation:"auto",setup:n},n?r:r.split(`
`)[0])}function bt({name:t,kind:o,target:n,input:r,expect:s,draft:u},l){const f=R=>Object.keys(R).length>0?R:void 0,m={id:o==="resource"?"read":"call",[o]:n,input:f(r),expect:f(s)},w=u&&`${u}
Check the input, add what you expect, such as "expect: { output_contains: \u2026 }", and remove "draft".`;return J({name:t,server:l,draft:u?!0:void 0,steps:[m]},w)}function At({branch:t,folder:o,toolchain:n,
secrets:r,inputs:s}){const u=o?{"working-directory":o}:{},l=Object.entries({...u,...s}).filter(([,w])=>w),f=Object.fromEntries(r.map(w=>[w,`\${{ secrets.${w} }}`])),m=[{uses:"actions/checkout@v7",with:{
"persist-credentials":!1}},...n.steps,...n.setup?[{run:n.setup,...u}]:[],{uses:"org/mcp-eval-action@v1",with:l.length>0?Object.fromEntries(l):void 0,env:r.length>0?f:void 0}];return J({name:o?`MCP eva\
ls (${o})`:"MCP evals",on:{pull_request:{types:["opened","synchronize","reopened","labeled","unlabeled"]},merge_group:null,push:{branches:[t]}},permissions:{actions:"read",contents:"read","pull-reques\
ts":"write"},jobs:{evals:{"runs-on":"ubuntu-latest",steps:m}}})}const Q={uses:"actions/setup-node@v6",with:{"node-version":24}},dt={uses:"astral-sh/setup-uv@v7"};function jt(t,o,n){const r=f=>[t,o].some(
m=>(0,p.existsSync)((0,d.join)(m,f))),s=(0,d.basename)(n??""),u=/^(?:uvx?|python[\d.]*)$/.test(s)||!(0,p.existsSync)((0,d.join)(t,"package.json"));if(u&&(r("pyproject.toml")||r("uv.lock"))){const f=s.
startsWith("python")&&n===s?[`In CI, "${s}" will not see the project's packages. Start the server with "uv run" instead.`]:[];return{steps:[dt],setup:r("uv.lock")?"uv sync --locked":"uv sync",notes:f}}
if(s.startsWith("uv"))return{steps:[dt],notes:[]};if(u&&s.startsWith("python")){const f=r("requirements.txt")?"pip install -r requirements.txt":void 0;return{steps:[{uses:"actions/setup-python@v6",with:{
"python-version":"3.13"}}],setup:f,notes:[]}}if((0,p.existsSync)((0,d.join)(t,"package.json")))return Pt(ft(t),ft(o),r);const l=n&&!/^(?:node|npx)$/.test(s)?["Add the steps that build your server to t\
he workflow, and the same command as its setup input."]:[];return{steps:[],notes:l}}function Pt(t,o,n){const r=(s,u)=>(0,a.OW)(t.scripts)&&t.scripts.build?`${s} && ${u} run build`:s;return n("pnpm-loc\
k.yaml")||String(o.packageManager).startsWith("pnpm")?{steps:[{uses:"pnpm/action-setup@v4",...o.packageManager?{}:{with:{version:10}}},Q],setup:r("pnpm install","pnpm"),notes:[]}:n("yarn.lock")?{steps:[
Q,{run:"corepack enable"}],setup:r("yarn install","yarn"),notes:[]}:{steps:[Q],setup:r(n("package-lock.json")?"npm ci":"npm install","npm"),notes:[]}}function ft(t){const o=(0,d.join)(t,"package.json"),
n=(0,p.existsSync)(o)?(0,a.qF)(new TextDecoder().decode((0,p.readFileSync)(o))):void 0;return(0,a.OW)(n)?n:{}}async function Tt(t,o,n){const{cwd:r,env:s,config:u,settings:l}=t,f=o.name?{spec:o,variables:{},
notes:[]}:Mt(o,r,t.variables),{spec:m}=f,w={...t.variables,...f.variables},R=(0,p.existsSync)((0,d.resolve)(r,l.fixtures))?(await(0,A.b)(r,l.fixtures,u)).fixtures:[],U=It(await yt(()=>(0,E.C)(m,{cwd:r,
env:s,variables:w,timeout:l.timeout,signal:n}),w));n.throwIfAborted();const F=await Dt(r),D=jt(r,F.root,m.command),W=lt(m),H=u.servers.find(Y=>(0,a.dj)(lt(Y))===(0,a.dj)(W)),z=u.file||m.name?void 0:q(
(0,d.basename)(r)),kt=m.name??H?.name??z??W,_t=l.fixtures===c.a$.fixtures?void 0:l.fixtures,tt=Object.keys((0,M.i7)(m,w).passed),Ut=u.file?{config:t.options.config,fixtures:_t,setup:l.setup?void 0:D.setup}:
{},Bt=(0,d.resolve)(F.root,`.github/workflows/mcp-eval${F.folder&&`-${q(F.folder)}`}.yml`),et=(Y,nt,st="written")=>({path:(0,h.projectPath)(r,Y),state:xt((0,d.resolve)(r,Y),nt)?st:"kept"}),Kt=[et(u.file??
"mcp-eval.yaml",St(z?{[z]:W}:void 0,_t,D.setup)),...U.map(Y=>{const nt=R.find(({name:st})=>st===Y.name)?.file??`${l.fixtures}/${Y.name}.yaml`;return et(nt,bt(Y,kt),Y.draft?"draft":"written")}),et(Bt,At(
{...F,toolchain:D,secrets:tt,inputs:Ut}))],Ft=[...new Set(f.notes),...D.notes,...tt.length>0?[`Add these repository secrets for the workflow: ${tt.join(", ")}.`]:[],...m.url&&!m.command?["The workflow\
 tests whatever answers at that URL. To test a pull request's own code, give the server a command as well."]:[]];return{files:Kt,notes:Ft}}async function Dt(t){const o=(...l)=>(0,g.$Y)(t,l).catch(()=>""),
n=(await o("rev-parse","--show-prefix")).replace(/\/$/,""),r=(await o("symbolic-ref","--short","refs/remotes/origin/HEAD")).replace("origin/",""),s=(await o("branch","--list","--format=%(refname:short\
)","main","master")).split(`
`)[0],u=r||s||await o("branch","--show-current")||"main";return{root:(0,d.resolve)(t,await o("rev-parse","--show-cdup")),folder:n,branch:u}}function q(t){return t.replace(/[^\w-]+/g,"-").replace(/^[_-]+|-+$/g,
"").slice(0,80)||"server"}function It(t){const o=new Set;return t.map(n=>{const r=q(n.name);let s=r;for(let u=2;o.has(s.toLowerCase());u++)s=`${r}-${u}`;return o.add(s.toLowerCase()),{...n,name:s}})}function xt(t,o){
return(0,p.existsSync)(t)?!1:((0,p.mkdirSync)((0,d.dirname)(t),{recursive:!0}),(0,p.writeFileSync)(t,o,{flag:"wx"}),!0)}var Rt=e(86041),Ct=e(2837),Lt=e(9906),Wt=e(7462),pt=e(83203);async function Nt(t,o){
const n=await(0,Lt.w)(o),{files:r,notes:s}=await Tt(n,await(0,Wt.N)(t,o,n),(0,Rt.P)());for(const{path:f,state:m}of r)(0,pt.cv)(`${m==="kept"?"kept ":"wrote"} ${f}${m==="draft"?" (draft)":""}`);const u=r.
filter(({state:f})=>f==="draft").length,l=[...u>0?[`${(0,Ct.U9)(u,"draft")} will not run until you finish ${u===1?"it":"them"}; a comment at the top says what is missing.`]:[],...s,'Next: "mcp-eval ru\
n", then commit these files.'];return(0,pt.cv)(`
${l.join(`
`)}`),!0}}),83203:((N,j,e)=>{e.d(j,{R8:()=>g,Rh:()=>h,cv:()=>M});var p=e(78953),d=e(15270),A=e(6774);function M(c){process.stdout.write(`${(0,A.F0)(c)}
`)}function g(c){h({type:"notice",message:c})}function h(c){const E=(0,d.o)(c,(0,p.cE)(process.stderr));E!==void 0&&process.stderr.write(`${E}
`)}}),83781:((N,j,e)=>{e.d(j,{Nz:()=>A,YR:()=>M,cj:()=>g});var p=e(41792),d=e(13856);const A=new Set(["additionalItems","additionalProperties","allOf","anyOf","contains","else","if","items","not","one\
Of","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),M=new Set(["dependencies","dependentSchemas","patternProperties","properties"]);function g(h,c){if(typeof c!="stri\
ng"||!/^#(\/|$)/.test(c))return;let E=h;for(const a of c.split("/").slice(1)){const S=(0,p.unescape)(a).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(E)?E=E[Number(S)]:E=(0,d.OW)(E)&&Object.
hasOwn(E,S)?E[S]:void 0}return E}}),73558:((N,j,e)=>{e.d(j,{c:()=>A});var p=e(2837);const d=200;function A(M,g){return(0,p.$Q)(M===""?g.replace(/^\./,""):M+g,d)}}),76653:((N,j,e)=>{e.d(j,{E5:()=>A,aY:()=>d,
pw:()=>M});var p=e(2837);function d(g,h=120){return`\`${(0,p.$Q)(g,h).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function A(g){return(0,p.XT)(g.map(h=>d(h)))}function M(g,h){
return g===""?"added":h===""?"dropped":"changed"}}),58587:((N,j,e)=>{e.d(j,{HU:()=>E,P$:()=>h,ZY:()=>c,oA:()=>a,uK:()=>O});var p=e(62791),d=e(59329),A=e(74942);const M=2**31-2,g={fixtures:String,history_dir:String,
db:String,setup:String,timeout:i=>a(i,M,"a whole number of milliseconds"),concurrency:i=>i==="auto"?i:a(i,1e3,'"auto" or a whole number'),isolation:i=>E(i,d.Ce),model_calls:i=>E(i,d.o9),min_pass_rate:S,
lookback_runs:i=>a(i,1e6),fail_on:i=>i==="none"?[]:(i.match(/[^\s,]+/g)??[i]).map(_=>E(_,d.Rp))};function h(i){const _=Object.entries(g).flatMap(([$,P])=>{const k=i[$]?.trim();return k?[[$,c($.replaceAll(
"_","-"),k,P)]]:[]});return Object.fromEntries(_)}function c(i,_,$){try{return $(_)}catch(P){throw P instanceof p.eb?new p.eb(`${i} ${P.message}`):P}}function E(i,_){const $=_.find(P=>P===i);if($)return $;
throw new p.eb(`must be one of ${_.join(", ")}, not "${i}".${(0,A.a)(i,_)}`)}function a(i,_,$="a whole number",P=1){if(/^\d+$/.test(i)&&Number(i)>=P&&Number(i)<=_)return Number(i);throw new p.eb(`must\
 be ${$} from ${P} to ${_}, not "${i}".`)}function S(i){const[,_,$]=/^(\d*\.?\d+) ?(%?)$/.exec(i)??[],P=Number($?`${_}e-2`:_);if(P<=1)return P;throw new p.eb(`must be from 0 to 1, such as 0.95, or a p\
ercentage, such as 95%, not "${i}".`)}function O(i){const[_=0,$=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(i.trim())?.slice(1).map(Number)??[];if(_>=1&&_<=$)return{index:_,total:$};throw new p.eb(`shard must be i\
/n with i from 1 to n, such as 2/4, not "${i}".`)}}),33551:((N,j,e)=>{e.d(j,{l:()=>c});var p=e(13856),d=e(82719),A=e(15871);const M="***",g=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,h=16;function c(O,i=[]){
const $=[...new Set([...(0,A.o0)(O),...i].flatMap(E))].filter(Boolean).sort((v,I)=>I.length-v.length),P=$.length>0&&new RegExp($.map(d.$).join("|"),"g"),k=v=>(P?v.replace(P,M):v).replace(g,`$1${M}@`);
return{text:k,value:v=>(0,p.to)(v,k)}}function E(O){const i=O.trim(),_=a(i),$=_.replace(/[\u0080-\uffff]/g,v=>`\\u${v.charCodeAt(0).toString(16).padStart(4,"0")}`),P=new URLSearchParams([["",i]]).toString().
slice(1),k=[...i.split(/\r?\n/).map(v=>v.trim()),...S(i)];return[i,_,$,a(_),P,encodeURIComponent(Buffer.from(i).toString()),Buffer.from(i).toString("base64"),...k.filter(v=>v.length>=h)]}const a=O=>JSON.
stringify(O).slice(1,-1);function S(O){return[0,1,2].map(i=>{const _=Buffer.from(O).subarray(i);return _.subarray(0,_.length-_.length%3).toString("base64")})}}),15871:((N,j,e)=>{e.d(j,{T_:()=>i,_Z:()=>C,
c_:()=>_,o0:()=>O});var p=e(73024),d=e(76760),A=e(13856);const M=6,g=16,h=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,
c=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,E=/^_(?:pwd|input_key|git_config_key_\d+)_$/,a=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function S(y){
const b=`_${y.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();return h.test(b)&&![c,E,a].some(T=>T.test(b))}function O(y){return Object.entries(y).flatMap(([b,T=""])=>{const x=S(
b)&&!((0,d.isAbsolute)(T)&&(0,p.existsSync)(T)),L=/^(?:bearer|basic|token) +(\S{8,})$/i.exec(T)?.[1],B=x?[T,...P(T)]:[],K=$(T);return[...B,...L&&(x||/^bearer/i.test(T))?[L]:[],...K,...k(T)].filter(v)})}
function i(y){return y.flatMap((b,T)=>{const[,x="",L=y[T+1]]=/^(-[\w-]+)(?:=(.*))?$/s.exec(b)??[],[,B="",K]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(b)??[],X=L?.startsWith("--")?void 0:L;return O({[x]:X,[B]:K,
argument:b})})}function _(y){return Object.values(y).filter(b=>b!==void 0&&b.length>=g&&!I(b))}function $(y){const b=y.startsWith("{")?(0,A.qF)(y):void 0,T=(0,A.OW)(b)?Object.entries(b).map(([x,L])=>[
x,typeof L=="string"?L:JSON.stringify(L)]):Array.from(y.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),x=>x.slice(1).filter(Boolean));return O(Object.fromEntries(T.map(([x,
L])=>[`field ${x}`,L])))}function P(y){return Array.from(y.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,b=""])=>b)}function k(y){if(!y.includes("://")||!URL.canParse(y))return[];const{username:b,password:T,
search:x,searchParams:L}=new URL(y),B=T||(b.length>=g?b:""),K=new URLSearchParams(`=${B.replaceAll("+","%2B")}`).get("")??"",X=Array.from(x.matchAll(/([^?&=]+)=([^&]*)/g),G=>G.slice(1));return[B,K,...[
X,L].flatMap(G=>O(Object.fromEntries(G)))]}function v(y){return y.trim().length>=M&&!/^(?:enabled|disabled|default|required|optional)$/i.test(y)}function I(y){const b=/^\/[^/]+\//.exec(y)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.
test(y)||(0,p.existsSync)(b??y)}function C(y){return i(y.replace(/["']/g,"").split(/\s+/))}}),78953:((N,j,e)=>{e.d(j,{$b:()=>$,XG:()=>O,Yj:()=>P,cE:()=>S,qV:()=>a,wh:()=>i,y9:()=>k});var p=e(57975),d=e(
6774),A=e(61582),M=e(82758);const g={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},h=60,c=10,E=100,a=(v,I)=>I;function S(v){const{FORCE_COLOR:I}=process.env;return I===void 0?v.isTTY===
!0&&v.hasColors():!/^(?:0|false)$/.test(I)}function O(v){return v?(I,C)=>(0,p.styleText)(g[I],C,{validateStream:!1}):a}function i(v,I){return v.map(C=>{const y=(0,d.jQ)((0,A.b6)(C));return typeof C=="\
string"?y:I("name"in C?"strong":"quiet",y)}).join("")}function _(v){return v.map(I=>`  ${I}`)}function $(v,I){const C=v.map(b=>b.map(T=>i(T,a))),y=(C[0]??[]).map((b,T)=>Math.max(...C.map(x=>x[T]?.length??
0)));return C.map((b,T)=>{const x=b.map((L,B)=>L.padEnd(y[B]??0)).join("   ");return T===0?I("quiet",x.trimEnd()):x.trimEnd()})}function P(v,I){switch(v.kind){case"text":return[i(v.text,I)];case"table":
return _($(v.rows,I));case"code":return(0,M.K)(v,h).map(C=>`${I("quiet","\u2502")} ${C}`);case"diff":return _((0,M.K)(v,h).map(C=>{const y=(0,M.g)(C);return y?I(y,C):C}))}}function k({title:v,tone:I,folded:C,
items:y},b){const T=y.slice(0,C?c:E),x=T.flatMap((L,B)=>{const K=(L.details?.()??[]).flatMap(G=>P(G,b)),X=K.length>0&&B<T.length-1?[""]:[];return[..._([i(L.title,b),..._(K)]),...X]});return T.length<y.
length&&x.push(b("quiet",`  and ${y.length-T.length} more, which --format html lists`)),[b(I,C?v:b("strong",v)),...x]}}),15270:((N,j,e)=>{e.d(j,{o:()=>h});var p=e(2837),d=e(78953),A=e(6774),M=e(73184),
g=e(31568);function h(c,E){const a=(0,d.XG)(E);if(c.type==="notice")return a("warn",(0,A.F0)(c.message));if(c.type==="run-started")return c.total>1?a("quiet",`Running ${(0,p.U9)(c.total,"case")}`):void 0;
const{result:S,done:O,total:i}=c,{mark:_,tone:$,word:P}=M.f[S.status],k=[...$==="good"?[]:[P],...(0,M.PC)(S),(0,g.p0)(S.duration_ms)],v=a("quiet",`${String(O).padStart(String(i).length)}/${i}`),I=(0,d.
wh)([S.case_name],a);return(0,A.pq)(`${a($,_)} ${v} ${I} ${a("quiet",`(${k.join(", ")})`)}`)}}),6774:((N,j,e)=>{e.d(j,{F0:()=>E,Vg:()=>g,jQ:()=>h,pq:()=>c});const p=/[^\P{Cc}\t\n]|[\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu,
d=String.raw`\p{Default_Ignorable_Code_Point}`,A=new RegExp(String.raw`^([\t\p{Zs}${d}]*:)(?=${d}*:.*:${d}*:)`,"gmu"),M=new RegExp(String.raw`(#${d}*#${d}*(?:vso)?)\[`,"gu");function g(a){return`\\u${a.
charCodeAt(0).toString(16).padStart(4,"0")}`}function h(a){return a.replace(p,S=>S==="\r"?"\\r":g(S))}function c(a){return a.replace(A,"$1\\").replace(M,"$1\\[")}function E(a){return c(h(a.replaceAll(
`\r
`,`
`)))}}),61582:((N,j,e)=>{e.d(j,{Xe:()=>c,b6:()=>g,n8:()=>E,uW:()=>S,wW:()=>a});var p=e(2837);const d=2e3,A=200,M=500;function g(O){return typeof O=="string"?h(O,d):"name"in O?h(O.name,A):h(O.place,M)}
function h(O,i){return(0,p.$Q)(O,i).replace(/\r?\n|\t/g," ")}function c(O){return O.flatMap(i=>typeof i!="string"?[{text:g(i),code:!0}]:g(i).split(/`([^`]+)`/).map((_,$)=>({text:_,code:$%2===1})))}function E(...O){
return{kind:"text",text:O}}function a(O,i){const[_="",...$]=i.trim().split(/\r?\n/),P=$.length>0?[{kind:"code",text:$.join(`
`)}]:[];return[E(...O,_),...P]}function S(O,i,_,$){return{title:(0,p.U9)(O.length,_,$),tone:i,folded:i==="good"||i==="quiet",items:O}}}),82758:((N,j,e)=>{e.d(j,{K:()=>h,g:()=>E});var p=e(2837),d=e(6774);
const A=500;function M(a,S){return a.kind==="diff"?0:a.tail?S:Math.floor(S/2)}function g(a,S){return a.length<=S?a:`\u2026${a.slice(-S).replace(/^[\udc00-\udfff]/,"")}`}function h(a,S){const O=a.text.
replace(/\n$/,"").split(a.kind==="code"?/\r?\n/:`
`),i=O.length-S;i>1&&O.splice(S-M(a,S),i,`\u2026 ${i} lines left out`);const _=a.kind==="diff"?[`@@ -${a.from} +${a.to} @@`]:[],$=a.kind==="code"&&a.tail?g:p.$Q;return[..._,...O.map(P=>(0,d.jQ)($(P,A)))]}
const c={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function E(a){return c[a.charAt(0)]}}),73184:((N,j,e)=>{e.d(j,{Fb:()=>M,PC:()=>d,f:()=>p,t2:()=>A});const p={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function d({mode:g,reused:h,trials:c}){const E=[];return g==="simulation"&&E.push("simulated"),g==="transcript"&&E.push("recorded transcript"),h&&E.push("reused answers"),c&&c.total>1&&E.push(
`${c.passed} of ${c.total} trials passed, ${c.required} required`),E}function A(g,...h){const c=[...h,...d(g)];return[{name:g.case_name},c.length>0?` (${c.join(", ")})`:""]}function M(g,h){return[{name:g},
" \u203A ",{name:h}]}}),31568:((N,j,e)=>{e.d(j,{Ej:()=>A,WR:()=>g,fN:()=>M,p0:()=>d,x8:()=>h});function p(c,E){return Number(c.toFixed(E))}function d(c){return c<999.5?`${Math.round(c)} ms`:`${p(c/1e3,
1)} s`}function A(c){return c<1e3?`${c} B`:`${p(c/1e3,1)} kB`}function M(c){return String(p(c,3))}function g(c){return`${p(c*100,1)} points`}function h(c,E=String){return c===0?"":`${c>0?"+":"\u2212"}${E(
Math.abs(c))}`}}),68765:((N,j,e)=>{e.d(j,{s:()=>A});var p=e(57988),d=e(15871);function A(M,g){const{spec:h,passed:c,unset:E}=(0,p.i7)(M,g),a=[...(0,d.c_)(c),...[h.env,h.headers,{url:h.url}].flatMap(d.
o0),...(0,d.T_)(h.args)],S=h.name?`The server "${h.name}"`:"The server",O=E.map(i=>`${S} needs the environment variable ${i}, which is not set. Set it, or give a default: \${${i}:-value}`);return{spec:h,
secrets:a,problems:O}}})};
