"use strict";exports.id=5055,exports.ids=[5055],exports.modules={48092:((k,P,s)=>{s.r(P),s.d(P,{init:()=>Nt});var _=s(73024),f=s(76760),A=s(45320),S=s(57988),E=s(15729),h=s(91928),c=s(59329),w=s(91249),u=s(13856),
b=s(48161),O=s(17081),i=s(28128),p=s(66162),$=s(31726);const j=3,N=12,v=8,x=/^[A-Za-z][a-z']{0,13}[.,:!?]?$/,L=/^[A-Za-z][a-z_-]*(?:[A-Z][a-z]+)*$/,y=/^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?|morning|afternoon|evening|linux|darwin|windows|macos)$/,
M=/secret|token|pass(?:word|phrase)|credential|key/i;function T(t,o,[e,r],n){const a=(0,p.o_)(e),d=(0,u.qF)(e.output)===void 0&&!M.test(t)?B(e.output,r.output,o,n):void 0,m=Object.entries(o).filter(([
I,U])=>typeof U!="object"&&(0,u.OW)(a)&&a[I]===U&&(0,$.v)((0,p.o_)(r),{[I]:U})),g={...d&&{output_contains:d},...m.length>0&&{json_match:Object.fromEntries(m)},...a!==void 0&&R(a,(0,p.o_)(r))&&{schema_match:W(
a,(0,p.o_)(r),n,1)}};return Object.keys(g).length>0?g:e.output.trim()===""?{}:{output_matches:String.raw`\S`}}function R(t,o){return t!==null&&o!==null&&typeof t==typeof o&&Array.isArray(t)===Array.isArray(
o)}function W(t,o,e,r){if(Array.isArray(t))return{type:"array"};if(!(0,u.OW)(t))return{type:typeof t};const n=Object.keys(t),a=n.length<=N&&n.every(g=>L.test(g)&&!K(g,e)),l=(0,u.OW)(o)?o:{},d=Object.entries(
t).filter(([g])=>a&&r<=j&&g in l);if(d.length===0)return{type:"object"};const m=d.filter(([g,I])=>R(I,l[g])).map(([g,I])=>[g,W(I,l[g],e,r+1)]);return{type:"object",required:d.map(([g])=>g),properties:Object.
fromEntries(m)}}function B(t,o,e,r){const n=m=>(/^[\s#]*(.*)/.exec(m)?.[1]??"").split(" ",v),a=n(o),l=new Set(Object.values(e).map(String)),d=[];for(const m of n(t)){const g=m.replace(/[.,:!?]$/,""),I=d.
some(F=>F.endsWith(":")||M.test(F)),U=x.test(m)&&!I&&!y.test(g.toLowerCase())&&!K(g,r);if(m!==a[d.length]||!(U||l.has(g)))break;d.push(m)}return d.length>1||d[0]?.endsWith(":")?d.join(" "):void 0}function K(t,o){
const e=[(0,b.hostname)(),...Object.values(o)].map(r=>r?.toLowerCase());return t in o||e.some(r=>r===t.toLowerCase()||r?.startsWith(`${t.toLowerCase()} `))}const X=6,G=100,_t={"date-time":"2026-01-15T\
12:00:00Z",date:"2026-01-15",time:"12:00:00Z",email:"user@example.com",uri:"https://example.com/",url:"https://example.com/",uuid:"00000000-0000-4000-8000-000000000000"},ht=[[/time_?zone|^tz$/i,["UTC"]],
[/path|dir|folder|file/i,[".","README.md","package.json"]],[/url|uri/i,["https://example.com/"]],[/date$/i,["2026-01-15"]],[/time$/i,["12:00"]],[/(?:^|_)id$|Id$/,["1"]]];function rt(t){const o=[0,1,2].
map(e=>Z(t,"",{root:t,attempt:e,depth:0}));return[...new Map(o.map(e=>[JSON.stringify(e),(0,u.OW)(e)?e:{}])).values()]}function Z(t,o,e){if(!(0,u.OW)(t)||e.depth>X)return ot({},o,e);const r={...e,depth:e.
depth+1},n=[t.const,t.default,...J(t.examples),...J(t.enum)].find(l=>l!=null);if(n!==void 0&&e.depth>0)return n;if(typeof t.$ref=="string")return Z(gt(t.$ref,e.root),o,r);const a=J(t.anyOf??t.oneOf??t.
allOf).find(l=>(0,u.OW)(l)&&l.type!=="null");if(a&&!t.properties)return Z(a,o,r);switch([t.type].flat().find(l=>l!=="null")??(t.properties&&"object")){case"object":{const l=(0,u.OW)(t.properties)?t.properties:
{};return Object.fromEntries(J(t.required).map(String).map(d=>[d,Z(l[d],d,r)]))}case"array":{const l=J(t.prefixItems??t.items),d=Math.max(l.length,Math.min(Number(t.minItems??1),3));return Array.from(
{length:d},(m,g)=>Z(l[g]??t.items,o,r))}case"number":case"integer":return Et(t);case"boolean":return!1;default:return ot(t,o,e)}}const J=t=>Array.isArray(t)?t:[];function gt(t,o){return t.split("/").slice(
1).reduce((r,n)=>(0,u.OW)(r)?r[n]:void 0,o)}function Et({minimum:t,exclusiveMinimum:o,maximum:e,exclusiveMaximum:r,multipleOf:n}){const a=(m,g)=>typeof m=="number"?m:g,l=Math.max(a(t,-1/0),a(o,-1/0)+1),
d=Math.min(a(e,1/0),a(r,1/0)-1);return Math.min(Math.max(a(n,1),l),d)}function ot({format:t,description:o,minLength:e,maxLength:r},n,{attempt:a}){const l=/(?:e\.g\.|such as|example|like)[,:]? +["'`]([^"'`]{1,60})["'`]/i.
exec(String(o))?.[1],d=ht.find(([I])=>I.test(n))?.[1]??[],m="example".padEnd(Math.min(Number(e??0),G),"s").slice(0,Number(r??G));return[_t[String(t)],l,...d].filter(I=>typeof I=="string")[a]??m}const it=3e3,
wt=3,Ot={name:"refuses-unknown-resource",kind:"resource",target:"mcp-eval://no-such-resource",input:{},expect:{error:!0}};async function yt(t,o){const e=await t(),r=$t(e.redactor.value(await e.contract().
finally(e.close))),n=await at(t,r),a=r.flatMap(m=>{const g=n.get(m);return typeof g=="object"?[{...m,inputs:[g.input],original:m}]:[]}),l=new Map([...await at(t,a)].map(([{original:m},g])=>[m,g])),d=r.
map(m=>{const{name:g,kind:I,target:U,inputs:F}=m,[D,C]=[n.get(m),l.get(m)];if(typeof D!="object"||typeof C!="object")return{name:g,kind:I,target:U,input:F[0]??{},expect:{},draft:String(C??D)};const H=T(
U,D.input,[D.reply,C.reply],o);return{name:g,kind:I,target:U,input:D.input,expect:H}});return d.every(({draft:m})=>m)?[Ot,...d]:d}function $t({tools:t,resources:o,prompts:e}){const r=n=>!/^file:|\d{4}|\*\*\*|\/\/\//.
test(n)&&![(0,b.hostname)(),(0,b.userInfo)().username].some(a=>n.includes(a));return[...t.map(n=>({name:n.name,kind:"tool",target:n.name,inputs:rt(n.inputSchema),definition:n})),...o.filter(({uri:n})=>r(
n)).slice(0,wt).map(({uri:n})=>({name:`resource-${n.split(/[/:]/).findLast(Boolean)}`,kind:"resource",target:n,inputs:[{}]})),...e.map(({name:n,arguments:a=[]})=>{const l={type:"object",required:a.filter(
({required:d})=>d).map(d=>d.name)};return{name:`prompt-${n}`,kind:"prompt",target:n,inputs:rt(l)}})]}async function at(t,o){const e=new Map;let r;for(const n of o){r??=await t();try{e.set(n,await vt(r,
n))}catch(a){const l=a instanceof O.pw;e.set(n,l?`It gave no answer within ${it/1e3} seconds.`:"The server crashed, or broke the protocol, when it was called."),await r.close(),r=void 0}}return await r?.
close(),e}async function vt(t,{kind:o,target:e,inputs:r,definition:n}){if(n&&n.annotations?.readOnlyHint!==!0)return"It is not marked read-only, so it was not called.";for(const a of r){const l=await t.
call(o,e,a,{timeout:it,definition:n});if(l.error)continue;const d=n?.outputSchema&&await(0,i.K3)(n.outputSchema,l.structured??null).catch(()=>["unusable"]);return Array.isArray(d)&&d.length>0?"Its ans\
wer breaks its own outputSchema.":{input:a,reply:t.redactor.value(l)}}return"It refused the input that was guessed from its schema."}var ct=s(15871);function Mt(t,o,e){const r=[t.command??"",...t.args,
t.url??""],n=D=>r.some(C=>D.length<12?C===D:C.includes(D)),a=[...(0,ct.T_)(r),...(0,ct.o0)(e).filter(n)],l={},d=[],m=D=>{const C=Object.entries({...e,...l}).find(([,z])=>z===D)?.[0],H=C??`SERVER_SECRE\
T_${Object.keys(l).length+1}`;return C||d.push(`A secret was written as \${${H}}. Set that variable, or put it in .env, before you run.`),l[H]=D,`\${${H}}`},g=D=>a.reduce((C,H)=>C.replaceAll(H,m),D),I=D=>{
const[,C,H=""]=/^(--?[\w-]+=)(.+)$/s.exec(D)??[];if(C)return C+I(H);if(!(0,f.isAbsolute)(D))return D;const z=(0,f.relative)(o,D);return z.split(f.sep)[0]!==".."&&!(0,f.isAbsolute)(z)?z===""?".":`./${z.
replaceAll(f.sep,"/")}`:(d.push(`${D} is outside this project, so CI may not have it. For a folder to work in, use "{{tmp}}".`),D)},U=t.command===process.execPath?"node":t.command;return{spec:(0,S.oS)(
{...t,command:U},D=>I(g(D))),variables:l,notes:d}}var ut=s(38815);function V(t,o){const e=new ut.yo(t,{aliasDuplicateObjects:!1});return e.commentBefore=o?.replace(/^/gm," ")??null,(0,ut.YR)(e,{Seq(r,n){
const a=n.toJSON();n.flow=a.every(l=>typeof l!="object")&&a.join().length<80},Map(r,n){n.flow=n.items.length===1&&typeof n.get("type")=="string"}}),e.toString({lineWidth:0,nullStr:"",flowCollectionPadding:!0}).
replace(/\[ (.*) \]$/gm,"[$1]")}function lt({command:t,args:o,url:e}){return{...t&&{command:t},...o.length>0&&{args:o},...e&&{url:e}}}function St(t,o,e){const r=`isolation: auto lets the cases that on\
ly read share one server process.
setup builds the base commit, for a comparison when no run of it is stored.`;return V({servers:t,fixtures:o,isolation:"auto",setup:e},e?r:r.split(`
`)[0])}function bt({name:t,kind:o,target:e,input:r,expect:n,draft:a},l){const d=I=>Object.keys(I).length>0?I:void 0,m={id:o==="resource"?"read":"call",[o]:e,input:d(r),expect:d(n)},g=a&&`${a}
Check the input, add what you expect, such as "expect: { output_contains: \u2026 }", and remove "draft".`;return V({name:t,server:l,draft:a?!0:void 0,steps:[m]},g)}function At({branch:t,folder:o,toolchain:e,
secrets:r,inputs:n}){const a=o?{"working-directory":o}:{},l=Object.entries({...a,...n}).filter(([,g])=>g),d=Object.fromEntries(r.map(g=>[g,`\${{ secrets.${g} }}`])),m=[{uses:"actions/checkout@v7",with:{
"persist-credentials":!1}},...e.steps,...e.setup?[{run:e.setup,...a}]:[],{uses:"org/mcp-eval-action@v1",with:l.length>0?Object.fromEntries(l):void 0,env:r.length>0?d:void 0}];return V({name:o?`MCP eva\
ls (${o})`:"MCP evals",on:{pull_request:{types:["opened","synchronize","reopened","labeled","unlabeled"]},merge_group:null,push:{branches:[t]}},permissions:{actions:"read",contents:"read","pull-reques\
ts":"write"},jobs:{evals:{"runs-on":"ubuntu-latest",steps:m}}})}const Q={uses:"actions/setup-node@v6",with:{"node-version":24}},dt={uses:"astral-sh/setup-uv@v7"};function jt(t,o,e){const r=d=>[t,o].some(
m=>(0,_.existsSync)((0,f.join)(m,d))),n=(0,f.basename)(e??""),a=/^(?:uvx?|python[\d.]*)$/.test(n)||!(0,_.existsSync)((0,f.join)(t,"package.json"));if(a&&(r("pyproject.toml")||r("uv.lock"))){const d=n.
startsWith("python")&&e===n?[`In CI, "${n}" will not see the project's packages. Start the server with "uv run" instead.`]:[];return{steps:[dt],setup:r("uv.lock")?"uv sync --locked":"uv sync",notes:d}}
if(n.startsWith("uv"))return{steps:[dt],notes:[]};if(a&&n.startsWith("python")){const d=r("requirements.txt")?"pip install -r requirements.txt":void 0;return{steps:[{uses:"actions/setup-python@v6",with:{
"python-version":"3.13"}}],setup:d,notes:[]}}if((0,_.existsSync)((0,f.join)(t,"package.json")))return Pt(ft(t),ft(o),r);const l=e&&!/^(?:node|npx)$/.test(n)?["Add the steps that build your server to t\
he workflow, and the same command as its setup input."]:[];return{steps:[],notes:l}}function Pt(t,o,e){const r=(n,a)=>(0,u.OW)(t.scripts)&&t.scripts.build?`${n} && ${a} run build`:n;return e("pnpm-loc\
k.yaml")||String(o.packageManager).startsWith("pnpm")?{steps:[{uses:"pnpm/action-setup@v4",...o.packageManager?{}:{with:{version:10}}},Q],setup:r("pnpm install","pnpm"),notes:[]}:e("yarn.lock")?{steps:[
Q,{run:"corepack enable"}],setup:r("yarn install","yarn"),notes:[]}:{steps:[Q],setup:r(e("package-lock.json")?"npm ci":"npm install","npm"),notes:[]}}function ft(t){const o=(0,f.join)(t,"package.json"),
e=(0,_.existsSync)(o)?(0,u.qF)(new TextDecoder().decode((0,_.readFileSync)(o))):void 0;return(0,u.OW)(e)?e:{}}async function Tt(t,o,e){const{cwd:r,env:n,config:a,settings:l}=t,d=o.name?{spec:o,variables:{},
notes:[]}:Mt(o,r,t.variables),{spec:m}=d,g={...t.variables,...d.variables},I=(0,_.existsSync)((0,f.resolve)(r,l.fixtures))?(await(0,A.b)(r,l.fixtures,a)).fixtures:[],U=xt(await yt(()=>(0,w.C)(m,{cwd:r,
env:n,variables:g,timeout:l.timeout,signal:e}),g));e.throwIfAborted();const F=await Dt(r),D=jt(r,F.root,m.command),C=lt(m),H=a.servers.find(Y=>(0,u.dj)(lt(Y))===(0,u.dj)(C)),z=a.file||m.name?void 0:q(
(0,f.basename)(r)),kt=m.name??H?.name??z??C,mt=l.fixtures===c.a$.fixtures?void 0:l.fixtures,tt=Object.keys((0,S.i7)(m,g).passed),Ut=a.file?{config:t.options.config,fixtures:mt,setup:l.setup?void 0:D.setup}:
{},Bt=(0,f.resolve)(F.root,`.github/workflows/mcp-eval${F.folder&&`-${q(F.folder)}`}.yml`),et=(Y,nt,st="written")=>({path:(0,h.projectPath)(r,Y),state:Rt((0,f.resolve)(r,Y),nt)?st:"kept"}),Kt=[et(a.file??
"mcp-eval.yaml",St(z?{[z]:C}:void 0,mt,D.setup)),...U.map(Y=>{const nt=I.find(({name:st})=>st===Y.name)?.file??`${l.fixtures}/${Y.name}.yaml`;return et(nt,bt(Y,kt),Y.draft?"draft":"written")}),et(Bt,At(
{...F,toolchain:D,secrets:tt,inputs:Ut}))],Ft=[...new Set(d.notes),...D.notes,...tt.length>0?[`Add these repository secrets for the workflow: ${tt.join(", ")}.`]:[],...m.url&&!m.command?["The workflow\
 tests whatever answers at that URL. To test a pull request's own code, give the server a command as well."]:[]];return{files:Kt,notes:Ft}}async function Dt(t){const o=(...l)=>(0,E.$Y)(t,l).catch(()=>""),
e=(await o("rev-parse","--show-prefix")).replace(/\/$/,""),r=(await o("symbolic-ref","--short","refs/remotes/origin/HEAD")).replace("origin/",""),n=(await o("branch","--list","--format=%(refname:short\
)","main","master")).split(`
`)[0],a=r||n||await o("branch","--show-current")||"main";return{root:(0,f.resolve)(t,await o("rev-parse","--show-cdup")),folder:e,branch:a}}function q(t){return t.replace(/[^\w-]+/g,"-").replace(/^[_-]+|-+$/g,
"").slice(0,80)||"server"}function xt(t){const o=new Set;return t.map(e=>{const r=q(e.name);let n=r;for(let a=2;o.has(n.toLowerCase());a++)n=`${r}-${a}`;return o.add(n.toLowerCase()),{...e,name:n}})}function Rt(t,o){
return(0,_.existsSync)(t)?!1:((0,_.mkdirSync)((0,f.dirname)(t),{recursive:!0}),(0,_.writeFileSync)(t,o,{flag:"wx"}),!0)}var It=s(86041),Lt=s(2837),Wt=s(9906),Ct=s(7462),pt=s(83203);async function Nt(t,o){
const e=await(0,Wt.w)(o),{files:r,notes:n}=await Tt(e,await(0,Ct.N)(t,o,e),(0,It.P)());for(const{path:d,state:m}of r)(0,pt.cv)(`${m==="kept"?"kept ":"wrote"} ${d}${m==="draft"?" (draft)":""}`);const a=r.
filter(({state:d})=>d==="draft").length,l=[...a>0?[`${(0,Lt.U9)(a,"draft")} will not run until you finish ${a===1?"it":"them"}; a comment at the top says what is missing.`]:[],...n,'Next: "mcp-eval ru\
n", then commit these files.'];return(0,pt.cv)(`
${l.join(`
`)}`),!0}}),83203:((k,P,s)=>{s.d(P,{R8:()=>E,Rh:()=>h,cv:()=>S});var _=s(78953),f=s(15270),A=s(6774);function S(c){process.stdout.write(`${(0,A.F0)(c)}
`)}function E(c){h({type:"notice",message:c})}function h(c){const w=(0,f.o)(c,(0,_.cE)(process.stderr));w!==void 0&&process.stderr.write(`${w}
`)}}),83781:((k,P,s)=>{s.d(P,{Nz:()=>A,YR:()=>S,cj:()=>E});var _=s(41792),f=s(13856);const A=new Set(["additionalItems","additionalProperties","allOf","anyOf","contains","else","if","items","not","one\
Of","prefixItems","propertyNames","then","unevaluatedItems","unevaluatedProperties"]),S=new Set(["dependencies","dependentSchemas","patternProperties","properties"]);function E(h,c){if(typeof c!="stri\
ng"||!/^#(\/|$)/.test(c))return;let w=h;for(const u of c.split("/").slice(1)){const b=(0,_.unescape)(u).replaceAll("~1","/").replaceAll("~0","~");Array.isArray(w)?w=w[Number(b)]:w=(0,f.OW)(w)&&Object.
hasOwn(w,b)?w[b]:void 0}return w}}),73558:((k,P,s)=>{s.d(P,{c:()=>A});var _=s(2837);const f=200;function A(S,E){return(0,_.$Q)(S===""?E.replace(/^\./,""):S+E,f)}}),76653:((k,P,s)=>{s.d(P,{E5:()=>A,aY:()=>f,
pw:()=>S});var _=s(2837);function f(E,h=120){return`\`${(0,_.$Q)(E,h).replace(/[\p{Cc}\u2028\u2029]+/gu," ").replaceAll("`","'")||'""'}\``}function A(E){return(0,_.XT)(E.map(h=>f(h)))}function S(E,h){
return E===""?"added":h===""?"dropped":"changed"}}),58587:((k,P,s)=>{s.d(P,{HU:()=>w,P$:()=>h,ZY:()=>c,oA:()=>u,uK:()=>O});var _=s(62791),f=s(59329),A=s(74942);const S=2**31-2,E={fixtures:String,history_dir:String,
db:String,setup:String,timeout:i=>u(i,S,"a whole number of milliseconds"),concurrency:i=>i==="auto"?i:u(i,1e3,'"auto" or a whole number'),isolation:i=>w(i,f.Ce),model_calls:i=>w(i,f.o9),min_pass_rate:b,
lookback_runs:i=>u(i,1e6),fail_on:i=>i==="none"?[]:(i.match(/[^\s,]+/g)??[i]).map(p=>w(p,f.Rp))};function h(i){const p=Object.entries(E).flatMap(([$,j])=>{const N=i[$]?.trim();return N?[[$,c($.replaceAll(
"_","-"),N,j)]]:[]});return Object.fromEntries(p)}function c(i,p,$){try{return $(p)}catch(j){throw j instanceof _.eb?new _.eb(`${i} ${j.message}`):j}}function w(i,p){const $=p.find(j=>j===i);if($)return $;
throw new _.eb(`must be one of ${p.join(", ")}, not "${i}".${(0,A.a)(i,p)}`)}function u(i,p,$="a whole number",j=1){if(/^\d+$/.test(i)&&Number(i)>=j&&Number(i)<=p)return Number(i);throw new _.eb(`must\
 be ${$} from ${j} to ${p}, not "${i}".`)}function b(i){const[,p,$]=/^(\d*\.?\d+) ?(%?)$/.exec(i)??[],j=Number($?`${p}e-2`:p);if(j<=1)return j;throw new _.eb(`must be from 0 to 1, such as 0.95, or a p\
ercentage, such as 95%, not "${i}".`)}function O(i){const[p=0,$=0]=/^(\d+)\s*\/\s*(\d+)$/.exec(i.trim())?.slice(1).map(Number)??[];if(p>=1&&p<=$)return{index:p,total:$};throw new _.eb(`shard must be i\
/n with i from 1 to n, such as 2/4, not "${i}".`)}}),33551:((k,P,s)=>{s.d(P,{l:()=>c});var _=s(13856),f=s(82719),A=s(15871);const S="***",E=/(:\/\/[^\s/:@"]{0,256}:)[^\s/@"]{1,256}@/g,h=16;function c(O,i=[]){
const $=[...new Set([...(0,A.o0)(O),...i].flatMap(w))].filter(Boolean).sort((v,x)=>x.length-v.length),j=$.length>0&&new RegExp($.map(f.$).join("|"),"g"),N=v=>(j?v.replace(j,S):v).replace(E,`$1${S}@`);
return{text:N,value:v=>(0,_.to)(v,N)}}function w(O){const i=O.trim(),p=u(i),$=p.replace(/[\u0080-\uffff]/g,v=>`\\u${v.charCodeAt(0).toString(16).padStart(4,"0")}`),j=new URLSearchParams([["",i]]).toString().
slice(1),N=[...i.split(/\r?\n/).map(v=>v.trim()),...b(i)];return[i,p,$,u(p),j,encodeURIComponent(Buffer.from(i).toString()),Buffer.from(i).toString("base64"),...N.filter(v=>v.length>=h)]}const u=O=>JSON.
stringify(O).slice(1,-1);function b(O){return[0,1,2].map(i=>{const p=Buffer.from(O).subarray(i);return p.subarray(0,p.length-p.length%3).toString("base64")})}}),15871:((k,P,s)=>{s.d(P,{T_:()=>i,_Z:()=>L,
c_:()=>p,o0:()=>O});var _=s(73024),f=s(76760),A=s(13856);const S=6,E=16,h=/(?:token|secrets?|password|passwd|passphrase|apikey|credentials?|authorization|cookie|_(?:keys?|pass|pwd|auth|pat|jwt|dsn|sig|signature|webhook))(?=_)/,
c=/_(?:file|path|dir|sock|mode|type|method|name|user|username|enabled|limit|ttl)_$/,w=/^_(?:pwd|input_key|git_config_key_\d+)_$/,u=/(?<!webhook|secret)_(?:url|uri|host|endpoint|domain)_$/;function b(y){
const M=`_${y.replace(/([a-z])([A-Z])/g,"$1_$2").replace(/\W/g,"_")}_`.toLowerCase();return h.test(M)&&![c,w,u].some(T=>T.test(M))}function O(y){return Object.entries(y).flatMap(([M,T=""])=>{const R=b(
M)&&!((0,f.isAbsolute)(T)&&(0,_.existsSync)(T)),W=/^(?:bearer|basic|token) +(\S{8,})$/i.exec(T)?.[1],B=R?[T,...j(T)]:[],K=$(T);return[...B,...W&&(R||/^bearer/i.test(T))?[W]:[],...K,...N(T)].filter(v)})}
function i(y){return y.flatMap((M,T)=>{const[,R="",W=y[T+1]]=/^(-[\w-]+)(?:=(.*))?$/s.exec(M)??[],[,B="",K]=/^([\w-]+)(?:: *|=)(.+)$/s.exec(M)??[],X=W?.startsWith("--")?void 0:W;return O({[R]:X,[B]:K,
argument:M})})}function p(y){return Object.values(y).filter(M=>M!==void 0&&M.length>=E&&!x(M))}function $(y){const M=y.startsWith("{")?(0,A.qF)(y):void 0,T=(0,A.OW)(M)?Object.entries(M).map(([R,W])=>[
R,typeof W=="string"?W:JSON.stringify(W)]):Array.from(y.matchAll(/(?:^|;) *([\w ]{1,40})=([^;]+)(?=;)|; *([\w ]{1,40})=([^;]+)$/g),R=>R.slice(1).filter(Boolean));return O(Object.fromEntries(T.map(([R,
W])=>[`field ${R}`,W])))}function j(y){return Array.from(y.matchAll(/^\s*[A-Za-z_]\w*=(.+)$/gm),([,M=""])=>M)}function N(y){if(!y.includes("://")||!URL.canParse(y))return[];const{username:M,password:T,
search:R,searchParams:W}=new URL(y),B=T||(M.length>=E?M:""),K=new URLSearchParams(`=${B.replaceAll("+","%2B")}`).get("")??"",X=Array.from(R.matchAll(/([^?&=]+)=([^&]*)/g),G=>G.slice(1));return[B,K,...[
X,W].flatMap(G=>O(Object.fromEntries(G)))]}function v(y){return y.trim().length>=S&&!/^(?:enabled|disabled|default|required|optional)$/i.test(y)}function x(y){const M=/^\/[^/]+\//.exec(y)?.[0];return/^(?:\.{1,2}|~|[a-z]:)[\\/]|^[\w-]+\/[\w/-]+\.[a-z]{1,6}$/i.
test(y)||(0,_.existsSync)(M??y)}function L(y){return i(y.replace(/["']/g,"").split(/\s+/))}}),78953:((k,P,s)=>{s.d(P,{$b:()=>$,XG:()=>O,Yj:()=>j,cE:()=>b,qV:()=>u,wh:()=>i,y9:()=>N});var _=s(57975),f=s(
6774),A=s(61582),S=s(82758);const E={good:"green",bad:"red",warn:"yellow",quiet:"dim",strong:"bold"},h=60,c=10,w=100,u=(v,x)=>x;function b(v){const{FORCE_COLOR:x}=process.env;return x===void 0?v.isTTY===
!0&&v.hasColors():!/^(?:0|false)$/.test(x)}function O(v){return v?(x,L)=>(0,_.styleText)(E[x],L,{validateStream:!1}):u}function i(v,x){return v.map(L=>{const y=(0,f.jQ)((0,A.b6)(L));return typeof L=="\
string"?y:x("name"in L?"strong":"quiet",y)}).join("")}function p(v){return v.map(x=>`  ${x}`)}function $(v,x){const L=v.map(M=>M.map(T=>i(T,u))),y=(L[0]??[]).map((M,T)=>Math.max(...L.map(R=>R[T]?.length??
0)));return L.map((M,T)=>{const R=M.map((W,B)=>W.padEnd(y[B]??0)).join("   ");return T===0?x("quiet",R.trimEnd()):R.trimEnd()})}function j(v,x){switch(v.kind){case"text":return[i(v.text,x)];case"table":
return p($(v.rows,x));case"code":return(0,S.K)(v,h).map(L=>`${x("quiet","\u2502")} ${L}`);case"diff":return p((0,S.K)(v,h).map(L=>{const y=(0,S.g)(L);return y?x(y,L):L}))}}function N({title:v,tone:x,folded:L,
items:y},M){const T=y.slice(0,L?c:w),R=T.flatMap((W,B)=>{const K=(W.details?.()??[]).flatMap(G=>j(G,M)),X=K.length>0&&B<T.length-1?[""]:[];return[...p([i(W.title,M),...p(K)]),...X]});return T.length<y.
length&&R.push(M("quiet",`  and ${y.length-T.length} more, which --format html lists`)),[M(x,L?v:M("strong",v)),...R]}}),15270:((k,P,s)=>{s.d(P,{o:()=>h});var _=s(2837),f=s(78953),A=s(6774),S=s(73184),
E=s(31568);function h(c,w){const u=(0,f.XG)(w);if(c.type==="notice")return u("warn",(0,A.F0)(c.message));if(c.type==="run-started")return c.total>1?u("quiet",`Running ${(0,_.U9)(c.total,"case")}`):void 0;
const{result:b,done:O,total:i}=c,{mark:p,tone:$,word:j}=S.f[b.status],N=[...$==="good"?[]:[j],...(0,S.PC)(b),(0,E.p0)(b.duration_ms)],v=u("quiet",`${String(O).padStart(String(i).length)}/${i}`),x=(0,f.
wh)([b.case_name],u);return(0,A.pq)(`${u($,p)} ${v} ${x} ${u("quiet",`(${N.join(", ")})`)}`)}}),61582:((k,P,s)=>{s.d(P,{Xe:()=>c,b6:()=>E,n8:()=>w,uW:()=>b,wW:()=>u});var _=s(2837);const f=2e3,A=200,S=500;
function E(O){return typeof O=="string"?h(O,f):"name"in O?h(O.name,A):h(O.place,S)}function h(O,i){return(0,_.$Q)(O,i).replace(/\r?\n|\t/g," ")}function c(O){return O.flatMap(i=>typeof i!="string"?[{text:E(
i),code:!0}]:E(i).split(/`([^`]+)`/).map((p,$)=>({text:p,code:$%2===1})))}function w(...O){return{kind:"text",text:O}}function u(O,i){const[p="",...$]=i.trim().split(/\r?\n/),j=$.length>0?[{kind:"code",
text:$.join(`
`)}]:[];return[w(...O,p),...j]}function b(O,i,p,$){return{title:(0,_.U9)(O.length,p,$),tone:i,folded:i==="good"||i==="quiet",items:O}}}),82758:((k,P,s)=>{s.d(P,{K:()=>h,g:()=>w});var _=s(2837),f=s(6774);
const A=500;function S(u,b){return u.kind==="diff"?0:u.tail?b:Math.floor(b/2)}function E(u,b){return u.length<=b?u:`\u2026${u.slice(-b).replace(/^[\udc00-\udfff]/,"")}`}function h(u,b){const O=u.text.
replace(/\n$/,"").split(u.kind==="code"?/\r?\n/:`
`),i=O.length-b;i>1&&O.splice(b-S(u,b),i,`\u2026 ${i} lines left out`);const p=u.kind==="diff"?[`@@ -${u.from} +${u.to} @@`]:[],$=u.kind==="code"&&u.tail?E:_.$Q;return[...p,...O.map(j=>(0,f.jQ)($(j,A)))]}
const c={"-":"bad","+":"good","@":"quiet","\u2026":"quiet"};function w(u){return c[u.charAt(0)]}}),73184:((k,P,s)=>{s.d(P,{Fb:()=>S,PC:()=>f,f:()=>_,t2:()=>A});const _={pass:{word:"passed",mark:"\u2713",
tone:"good"},fail:{word:"failed",mark:"\u2717",tone:"bad"},error:{word:"error",mark:"\u2717",tone:"bad"},known_failure:{word:"known failure",mark:"!",tone:"warn"},skip:{word:"skipped",mark:"-",tone:"q\
uiet"}};function f({mode:E,reused:h,trials:c}){const w=[];return E==="simulation"&&w.push("simulated"),E==="transcript"&&w.push("recorded transcript"),h&&w.push("reused answers"),c&&c.total>1&&w.push(
`${c.passed} of ${c.total} trials passed, ${c.required} required`),w}function A(E,...h){const c=[...h,...f(E)];return[{name:E.case_name},c.length>0?` (${c.join(", ")})`:""]}function S(E,h){return[{name:E},
" \u203A ",{name:h}]}}),31568:((k,P,s)=>{s.d(P,{Ej:()=>A,WR:()=>E,fN:()=>S,p0:()=>f,x8:()=>h});function _(c,w){return Number(c.toFixed(w))}function f(c){return c<999.5?`${Math.round(c)} ms`:`${_(c/1e3,
1)} s`}function A(c){return c<1e3?`${c} B`:`${_(c/1e3,1)} kB`}function S(c){return String(_(c,3))}function E(c){return`${_(c*100,1)} points`}function h(c,w=String){return c===0?"":`${c>0?"+":"\u2212"}${w(
Math.abs(c))}`}}),68765:((k,P,s)=>{s.d(P,{s:()=>A});var _=s(57988),f=s(15871);function A(S,E){const{spec:h,passed:c,unset:w}=(0,_.i7)(S,E),u=[...(0,f.c_)(c),...[h.env,h.headers,{url:h.url}].flatMap(f.
o0),...(0,f.T_)(h.args)],b=h.name?`The server "${h.name}"`:"The server",O=w.map(i=>`${b} needs the environment variable ${i}, which is not set. Set it, or give a default: \${${i}:-value}`);return{spec:h,
secrets:u,problems:O}}})};
